package io.sluice.rules.procedure;

import io.sluice.rules.kernel.Message;
import io.sluice.rules.kernel.Phrase;
import java.util.Locale;

/** Where a Procedure's money is, in words fit for the customer: in English, and in Simplified and Traditional Chinese. */
public enum CustomerMessage implements Phrase {
    ASKING_BANK(
            "We are asking the bank whether it has paid. The money is set aside until we know.",
            "我们正在向银行确认是否已付款。确认之前，这笔资金将被保留。",
            "我們正在向銀行確認是否已付款。確認之前，這筆資金將被保留。"),
    AWAITING_CALENDAR(
            "The money is set aside in your account until we have confirmed the next trading day.",
            "资金已在您的账户中冻结，待确认下一交易日后处理。",
            "資金已在您的戶口中凍結，待確認下一交易日後處理。"),
    WITHDRAWAL_IN_REVIEW(
            "The money is set aside in your account while we check this withdrawal.",
            "这笔出金正在审核，资金已在您的账户中冻结。",
            "這筆提款正在審批，資金已在您的戶口中凍結。"),
    WITHDRAWAL_SENT(
            "The money is on its way to your bank, and is due on {1}.",
            "资金正在转往您的银行，预计 {1} 到账。", "資金正在轉往您的銀行，預計 {1} 到賬。"),
    WITHDRAWAL_PAID("The money has been paid to your bank.", "资金已转至您的银行。", "資金已轉至您的銀行。"),
    WITHDRAWAL_AWAITS_REFUND(
            "The payment failed. The money returns to your account once the bank has refunded it.",
            "付款失败。银行退款后，资金将退回您的账户。",
            "付款失敗。銀行退款後，資金將退回您的戶口。"),
    WITHDRAWAL_REJECTED(
            "This withdrawal did not go ahead. The money is in your account.",
            "这笔出金未能完成，资金仍在您的账户中。",
            "這筆提款未能完成，資金仍在您的戶口中。"),
    WITHDRAWAL_CANCELLED(
            "This withdrawal was cancelled. The money is in your account.", "这笔出金已撤销，资金仍在您的账户中。", "這筆提款已取消，資金仍在您的戶口中。"),
    WITHDRAWAL_REVERSED(
            "This payment was undone. The money is back in your account.", "这笔付款已冲正，资金已退回您的账户。", "這筆付款已沖正，資金已退回您的戶口。"),
    WITHDRAWAL_DUE(
            "The money is set aside in your account, and is due to be paid on {1}.",
            "资金已在您的账户中预留，预计 {1} 转出。", "資金已在您的戶口中預留，預計 {1} 轉出。"),
    AWAITING_FREEZE(
            "We are checking that your account covers this withdrawal.",
            "我们正在确认您的账户资金是否足够支付这笔出金。",
            "我們正在確認您的戶口資金是否足夠支付這筆提款。"),
    AWAITING_CREDIT("The money is on its way to your account.", "资金正在转入您的账户。", "資金正在轉入您的戶口。"),
    AWAITING_RELEASE(
            "This withdrawal is not going ahead. Any money that was set aside for it is on its way back to your account.",
            "这笔出金不会继续办理，为此预留的资金正在退回您的账户。",
            "這筆提款不會繼續辦理，為此預留的資金正在退回您的戶口。"),
    AWAITING_DEBIT("This money is being taken back from your account.", "这笔资金正从您的账户中扣回。", "這筆資金正從您的戶口中扣回。"),
    DEPOSIT_HELD("The money is in your account, and is on hold.", "资金已入账，目前处于冻结状态。", "資金已入賬，目前處於凍結狀態。"),
    DEPOSIT_CREDITED("The money is in your account.", "资金已存入您的账户。", "資金已存入您的戶口。"),
    DEPOSIT_IN_SUSPENSE(
            "We received the money and cannot credit it to this account. Our staff are dealing with it.",
            "我们已收到资金，但无法存入此账户，工作人员正在处理。",
            "我們已收到資金，但無法存入此戶口，職員正在處理。"),
    DEPOSIT_BOOKED_ELSEWHERE("This money has been booked under another deposit.", "这笔款项已记入另一笔入金。", "這筆款項已記入另一筆存款。"),
    DEPOSIT_FAILED(
            "This deposit did not go through, and the money is not with us.", "这笔入金未成功，资金不在我司。", "這筆存款未成功，本公司並未收到款項。"),
    DEPOSIT_IN_REVIEW(
            "We have received the money, and are checking it before we credit your account.",
            "我们已收到资金，核实后将存入您的账户。",
            "我們已收到資金，核實後將存入您的戶口。"),
    PULL_AWAITS_REFUND(
            "Your bank took the money and failed to pass it on. We have asked it to refund you.",
            "您的银行已扣款，但未能转出。我们已要求银行向您退款。",
            "您的銀行已扣款，但未能轉出。我們已要求銀行向您退款。"),
    PULL_ASKED(
            "We have asked your bank for the money, and are waiting for its answer.",
            "我们已向您的银行发起扣款，正在等待答复。",
            "我們已向您的銀行發起扣款，正在等待答覆。"),
    PULL_DUE(
            "We are collecting the money from your bank. It is due by {1}, or at some banks a trading day later.",
            "我们正在从您的银行扣款，预计最迟 {1} 到账，部分银行会晚一个交易日。", "我們正在從您的銀行扣款，預計最遲 {1} 到賬，部分銀行會晚一個交易日。"),
    BOOKED("The money has been booked.", "资金已记账。", "資金已記賬。"),
    RETURN_PAID("The money has been sent back to the payer.", "资金已退回付款人。", "資金已退回付款人。"),
    RETURN_UNDER_WAY("The money is being sent back to the payer.", "资金正在退回付款人。", "資金正在退回付款人。"),
    BOOKING_REJECTED("This did not go ahead, and no money moved.", "此操作未执行，资金没有变动。", "此操作未執行，資金沒有變動。"),
    BOOKING_IN_REVIEW("This is waiting for approval. No money has moved yet.", "正在等待审批，资金尚未变动。", "正在等待審批，資金尚未變動。"),
    OPENING_HELD(
            "The money was carried over from our former system, and is on hold.",
            "资金由原系统迁入，目前处于冻结状态。",
            "資金由原系統遷入，目前處於凍結狀態。"),
    OPENING_BOOKED("This was carried over from our former system.", "此记录由原系统迁入。", "此記錄由原系統遷入。"),
    TRANSFER_DONE("The money has been transferred.", "转账已完成。", "轉賬已完成。"),
    TRANSFER_HELD(
            "The money is on hold in the paying account, until it is collected or released.",
            "资金已在付款账户中冻结，直至扣款或解冻。",
            "資金已在付款戶口中凍結，直至扣款或解凍。"),
    TRANSFER_REJECTED(
            "This transfer did not go ahead. The money is in the paying account.",
            "这笔转账未能完成，资金仍在付款账户中。",
            "這筆轉賬未能完成，資金仍在付款戶口中。"),
    TRANSFER_IN_REVIEW(
            "The money is set aside in the paying account while we check this transfer.",
            "这笔转账正在审核，资金已在付款账户中冻结。",
            "這筆轉賬正在審批，資金已在付款戶口中凍結。"),
    SPLIT_DONE("The money has been divided among the participants.", "资金已分给各分账方。", "資金已分給各分賬方。"),
    SPLIT_AT_PROVIDER(
            "The money is set aside until the provider confirms the split.", "资金已冻结，等待服务商确认分账。", "資金已凍結，等待服務供應商確認分賬。"),
    SPLIT_REJECTED(
            "This split did not go ahead. The money is in the paying account.",
            "这笔分账未能完成，资金仍在付款账户中。",
            "這筆分賬未能完成，資金仍在付款戶口中。"),
    SPLIT_IN_REVIEW("The money is set aside while we check this split.", "这笔分账正在审核，资金已冻结。", "這筆分賬正在審批，資金已凍結。"),
    REFUND_DONE("The money has been refunded to your account.", "资金已退回您的账户。", "資金已退回您的戶口。"),
    REFUND_AT_PROVIDER(
            "The refund is on its way, and waits for the provider to confirm it.",
            "退款正在处理，等待服务商确认。",
            "退款正在處理，等待服務供應商確認。"),
    REFUND_REJECTED("This refund did not go ahead, and no money moved.", "这笔退款未能完成，资金没有变动。", "這筆退款未能完成，資金沒有變動。"),
    REFUND_BEING_COLLECTED(
            "We are collecting this refund from those who were paid.", "我们正在向各收款方收回这笔退款。", "我們正在向各收款方收回這筆退款。"),
    REFUND_AWAITS_ORIGINAL(
            "This refund is paid as soon as the payment itself is confirmed.", "原交易确认后将立即退款。", "原交易確認後將立即退款。"),
    WITHDRAWAL_LATE(
            "This withdrawal is late: it was due on {1}. The money is still set aside for you.",
            "这笔出金已延误，原定 {1} 转出。资金仍为您保留。", "這筆提款已延誤，原定 {1} 轉出。資金仍為您保留。"),
    WITHDRAWAL_UNCONFIRMED(
            "This withdrawal is late: it was due on {1}, and the bank has not confirmed it yet.",
            "这笔出金已延误，原定 {1} 到账，银行尚未确认。", "這筆提款已延誤，原定 {1} 到賬，銀行尚未確認。"),
    PULL_LATE(
            "We expected this money by {1}, and are still waiting for your bank.",
            "这笔款项原定 {1} 到账，我们仍在等待您的银行。", "這筆款項原定 {1} 到賬，我們仍在等待您的銀行。"),
    BEING_CHECKED("We are checking this, and cannot confirm it yet.", "我们正在核实这笔款项，暂时无法确认。", "我們正在核實這筆款項，暫時無法確認。"),
    DISPUTED(
            "The bank's records of this money differ from ours, so we cannot confirm where it is. Our staff know of this.",
            "银行对这笔款项的记录与我司不符，暂时无法确认资金去向。工作人员已知悉。",
            "銀行對這筆款項的記錄與本公司不符，暫時無法確認資金去向。職員已知悉。"),
    CORRECTED(
            "The bank's records of this money differed from ours, and we have corrected ours. Your statement shows any change to your balance.",
            "银行对这笔款项的记录曾与我司不符，我们已作更正。余额如有变动，请见您的对账单。",
            "銀行對這筆款項的記錄曾與本公司不符，我們已作更正。結餘如有變動，請見您的結單。"),
    MOVE_UNDER_WAY(
            "The money is being moved between the firm's own bank accounts.",
            "资金正在公司自有银行账户之间划转。",
            "資金正在公司自己的銀行戶口之間調撥。");

    /** The languages in which a customer can be told. */
    public enum Language {
        ENGLISH,
        SIMPLIFIED_CHINESE,
        TRADITIONAL_CHINESE
    }

    private record Translation(String name, String template) implements Phrase {}

    private final String english;
    private final String simplified;
    private final String traditional;

    CustomerMessage(String english, String simplified, String traditional) {
        this.english = english;
        this.simplified = simplified;
        this.traditional = traditional;
    }

    /** The text of a message that one of these has made. */
    public static String in(Language language, Message message) {
        if (language == Language.ENGLISH) {
            return message.text();
        }
        CustomerMessage phrase = of(message);
        String template = language == Language.SIMPLIFIED_CHINESE ? phrase.simplified : phrase.traditional;
        return new Translation(phrase.name(), template)
                .with(message.arguments().toArray())
                .text();
    }

    public static CustomerMessage of(Message message) {
        return valueOf(message.code().toUpperCase(Locale.ROOT));
    }

    @Override
    public String template() {
        return english;
    }
}
