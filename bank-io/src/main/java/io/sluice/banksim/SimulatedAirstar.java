package io.sluice.banksim;

import io.sluice.airstar.AirstarKind;
import io.sluice.keys.Secret;
import io.sluice.signedrest.RestSigning;
import java.util.Map;

/** The bank's side of the {@code airstar} protocol. */
public final class SimulatedAirstar extends SimulatedBank {

    private final RestCounter counter;
    private final Listener listener;

    /** Port 0 picks a free one. */
    public SimulatedAirstar(BankBook book, Secret secret, int port) {
        super(AirstarKind.NAME, book);
        var teller = new Teller(book, true);
        counter = new RestCounter(
                AirstarKind.DIALECT, new RestSigning(secret), teller, new ReportLists(book, teller)::page);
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
}
