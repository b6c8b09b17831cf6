package io.sluice.banksim;

import io.sluice.airstar.AirstarKind;
import io.sluice.airstar.ReportPage;
import io.sluice.bankwire.Messages;
import io.sluice.keys.Secret;
import io.sluice.signedrest.RestSigning;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import reactor.core.publisher.Mono;
import tools.jackson.databind.JsonNode;

/** The bank's side of the {@code airstar} protocol. */
public final class SimulatedAirstar extends SimulatedBank {
    private static final Pattern LIST = Pattern.compile("/(reports|withdrawal-requests)(?:\\?after=([0-9]{1,9}))?");
    private static final int REPORTS_PER_PAGE = 200;

    private final Teller teller;
    private final RestCounter counter;
    private final Listener listener;

    /** Port 0 picks a free one. */
    public SimulatedAirstar(BankBook book, Secret secret, int port) {
        super(AirstarKind.NAME, book);
        teller = new Teller(book, true);
        counter = new RestCounter(AirstarKind.DIALECT, new RestSigning(secret), teller, this::list);
        listener = counter.listen(port);
    }

    @Override
    Map<String, String> protocolSettings() {
        return counter.settings(AirstarKind.NAME, "ASBBST", listener);
    }

    @Override
    Listener listener() {
        return listener;
    }

    private Optional<Mono<?>> list(String target) {
        Matcher list = LIST.matcher(target);
        if (!list.matches()) {
            return Optional.empty();
        }
        boolean requests = list.group(1).equals("withdrawal-requests");
        int after = list.group(2) == null ? 0 : Integer.parseInt(list.group(2));
        return Optional.of(book().readReports(log -> log.after(after, REPORTS_PER_PAGE))
                .map(page -> new ReportPage(
                        page.stream()
                                .filter(report -> requests == (Teller.kind(report) == Messages.ReportKind.WITHDRAWAL))
                                .<JsonNode>map(teller::word)
                                .toList(),
                        Integer.toString(after + page.size()),
                        page.size() == REPORTS_PER_PAGE)));
    }
}
