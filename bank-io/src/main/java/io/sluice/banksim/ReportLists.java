package io.sluice.banksim;

import io.sluice.bankwire.Messages;
import io.sluice.signedrest.ReportPage;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import reactor.core.publisher.Mono;
import tools.jackson.databind.JsonNode;

/** The lists from which Sluice fetches what a REST bank has to say unasked. */
record ReportLists(BankBook book, Teller teller) {
    private static final Pattern LIST = Pattern.compile("/(reports|withdrawal-requests)(?:\\?after=([0-9]{1,9}))?");
    private static final int REPORTS_PER_PAGE = 200;

    /** Empty if the target is none of these lists. */
    Optional<Mono<?>> page(String target) {
        Matcher list = LIST.matcher(target);
        if (!list.matches()) {
            return Optional.empty();
        }
        boolean requests = list.group(1).equals("withdrawal-requests");
        int after = list.group(2) == null ? 0 : Integer.parseInt(list.group(2));
        return Optional.of(book.readReports(log -> log.after(after, REPORTS_PER_PAGE))
                .map(page -> new ReportPage(
                        page.stream()
                                .filter(report -> requests == (Teller.kind(report) == Messages.ReportKind.WITHDRAWAL))
                                .<JsonNode>map(teller::word)
                                .toList(),
                        Integer.toString(after + page.size()),
                        page.size() == REPORTS_PER_PAGE)));
    }
}
