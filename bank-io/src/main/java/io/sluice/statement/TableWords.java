package io.sluice.statement;

import io.sluice.table.Layout;
import java.util.Set;
import java.util.regex.Pattern;

/** The words for a row's direction and status. A profile's own, folded, come before the usual ones. */
record TableWords(Set<String> debit, Set<String> credit, Set<String> booked, Set<String> unbooked) {
    private static final Pattern DEBIT =
            Pattern.compile("(?:(?:d|dr|db|dbit|debit|withdrawal|out|outgoing|借|借方|借记|支|支出|出账|转出|提取)[/()]?){1,2}");
    private static final Pattern CREDIT =
            Pattern.compile("(?:(?:c|cr|crdt|credit|deposit|in|incoming|贷|貸|贷方|貸方|贷记|收|收入|入账|转入|存入)[/()]?){1,2}");
    private static final Pattern BOOKED = Pattern.compile(
            "book|booked|posted|completed?|success(?:ful)?|succeeded|settled|cleared|executed|processed|paid|done|ok|(?:交易|支付)?成功|已?完成|已入[账賬帳]|已记账|正常");
    private static final Pattern UNBOOKED = Pattern.compile(
            "pdng|pending|processing|inprogress|scheduled|rjct|rejected|declined|failed|failure|unsuccessful|cancell?ed|void(?:ed)?|expired|(?:交易|支付)?失[败敗]|[处處]理中|待[处處]理|已?拒[绝絕]|已?取消|已撤[销銷]|未入[账賬帳]|交易关闭");

    /** -1 for a debit, 1 for a credit, and 0 for any other word. */
    int direction(String text) {
        String word = Layout.fold(text);
        if (debit.contains(word) || credit.contains(word)) {
            return debit.contains(word) ? -1 : 1;
        }
        return DEBIT.matcher(word).matches() ? -1 : CREDIT.matcher(word).matches() ? 1 : 0;
    }

    boolean saysBooked(String text) {
        String word = Layout.fold(text);
        return booked.contains(word)
                || (!unbooked.contains(word) && BOOKED.matcher(word).matches());
    }

    boolean saysUnbooked(String text) {
        String word = Layout.fold(text);
        return unbooked.contains(word)
                || (!booked.contains(word) && UNBOOKED.matcher(word).matches());
    }
}
