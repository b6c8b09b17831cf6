package io.sluice.perf.matching;

import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Somebody's name, as Hong Kong and the mainland give them. The first of each list are the commonest, so many share one. */
record Person(boolean mainland, Hanzi surname, List<Hanzi> given, String english) {
    /** A Chinese character, and how each place spells it. */
    record Hanzi(String traditional, String simplified, String cantonese, String pinyin) {}

    private static final List<Hanzi> SURNAMES = characters("""
            陳陈Chan/Chen 黃黄Wong/Huang 李李Lee/Li 張张Cheung/Zhang 王王Wong/Wang 梁梁Leung/Liang 林林Lam/Lin 劉刘Lau/Liu
            吳吴Ng/Wu 何何Ho/He 楊杨Yeung/Yang 鄭郑Cheng/Zheng 周周Chow/Zhou 羅罗Law/Luo 郭郭Kwok/Guo 鄧邓Tang/Deng
            謝谢Tse/Xie 葉叶Yip/Ye 曾曾Tsang/Zeng 趙赵Chiu/Zhao 許许Hui/Xu 蔡蔡Choi/Cai 馮冯Fung/Feng 朱朱Chu/Zhu
            徐徐Tsui/Xu 胡胡Wu/Hu 馬马Ma/Ma 孫孙Suen/Sun 高高Ko/Gao 譚谭Tam/Tan 蘇苏So/Su 盧卢Lo/Lu 潘潘Poon/Pan
            黎黎Lai/Li 麥麦Mak/Mai 鍾钟Chung/Zhong 余余Yu/Yu 袁袁Yuen/Yuan 蕭萧Siu/Xiao 文文Man/Wen""");

    private static final List<Hanzi> GIVEN = characters("""
            偉伟Wai/Wei 嘉嘉Ka/Jia 志志Chi/Zhi 文文Man/Wen 明明Ming/Ming 麗丽Lai/Li 家家Ka/Jia 美美Mei/Mei 國国Kwok/Guo
            華华Wah/Hua 俊俊Chun/Jun 敏敏Man/Min 強强Keung/Qiang 玲玲Ling/Ling 慧慧Wai/Hui 永永Wing/Yong 芳芳Fong/Fang
            建建Kin/Jian 傑杰Kit/Jie 儀仪Yee/Yi 婷婷Ting/Ting 子子Tsz/Zi 欣欣Yan/Xin 輝辉Fai/Hui 靜静Ching/Jing
            秀秀Sau/Xiu 英英Ying/Ying 浩浩Ho/Hao 淑淑Suk/Shu 德德Tak/De 曉晓Hiu/Xiao 軍军Kwan/Jun 燕燕Yin/Yan
            成成Shing/Cheng 詠咏Wing/Yong 雄雄Hung/Xiong 珊珊Shan/Shan 海海Hoi/Hai 佩佩Pui/Pei 榮荣Wing/Rong 紅红Hung/Hong
            健健Kin/Jian 雅雅Nga/Ya 平平Ping/Ping 濤涛To/Tao 鳳凤Fung/Feng 耀耀Yiu/Yao 思思Sze/Si 光光Kwong/Guang
            娟娟Kuen/Juan 勇勇Yung/Yong 寶宝Po/Bao 軒轩Hin/Xuan 玉玉Yuk/Yu 磊磊Lui/Lei 賢贤Yin/Xian 少少Siu/Shao
            霞霞Ha/Xia 錦锦Kam/Jin 芬芬Fan/Fen 龍龙Lung/Long 恩恩Yan/En 超超Chiu/Chao 萍萍Ping/Ping 振振Chun/Zhen
            潔洁Kit/Jie 剛刚Kong/Gang 琪琪Ki/Qi 大大Tai/Da 雪雪Suet/Xue 峰峰Fung/Feng 蘭兰Lan/Lan 樂乐Lok/Le
            翠翠Chui/Cui 東东Tung/Dong 詩诗Sze/Shi 銘铭Ming/Ming 小小Siu/Xiao 鵬鹏Pang/Peng 瑩莹Ying/Ying""");

    private static final List<String> ENGLISH =
            List.of("Peter", "Mary", "David", "Grace", "Christopher Alexander", "Elizabeth Bernadette Mary");

    static Person draw(SplittableRandom dice) {
        boolean mainland = dice.nextInt(100) < 35;
        int length = dice.nextInt(100) < (mainland ? 25 : 3) ? 1 : 2;
        return new Person(
                mainland,
                skewed(SURNAMES, dice),
                Stream.generate(() -> skewed(GIVEN, dice)).limit(length).toList(),
                !mainland && dice.nextInt(100) < 12 ? " " + ENGLISH.get(dice.nextInt(ENGLISH.size())) : "");
    }

    String latinSurname() {
        return (mainland ? surname.pinyin() : surname.cantonese()).toUpperCase(Locale.ROOT);
    }

    String latinGiven() {
        return given.stream()
                        .map(mainland ? Hanzi::pinyin : Hanzi::cantonese)
                        .collect(Collectors.joining(mainland ? "" : " "))
                + english;
    }

    String latin() {
        return latinSurname() + " " + latinGiven();
    }

    String chinese(boolean simplified) {
        return Stream.concat(Stream.of(surname), given.stream())
                .map(simplified ? Hanzi::simplified : Hanzi::traditional)
                .collect(Collectors.joining());
    }

    /** Whether a reader of the name in this script could not tell the two people apart. */
    boolean readsLike(Person other, boolean inChinese) {
        return inChinese
                ? chinese(true).equals(other.chinese(true))
                : latinSurname().equals(other.latinSurname())
                        && latinGiven()
                                .replace(" ", "")
                                .equalsIgnoreCase(other.latinGiven().replace(" ", ""));
    }

    /** Of forty, the first is drawn one time in nine. */
    private static Hanzi skewed(List<Hanzi> all, SplittableRandom dice) {
        return all.get((int) (all.size() * Math.pow(dice.nextDouble(), 1.7)));
    }

    private static List<Hanzi> characters(String table) {
        return Stream.of(table.split("\\s+"))
                .map(one -> new Hanzi(
                        one.substring(0, 1),
                        one.substring(1, 2),
                        one.substring(2, one.indexOf('/')),
                        one.substring(one.indexOf('/') + 1)))
                .toList();
    }
}
