package io.sluice.airstar;

import io.sluice.channel.ChannelConfig;
import io.sluice.channel.ReportSource;
import io.sluice.signedrest.RestChannel;
import java.util.List;

/** Signed REST for Sluice's own calls, and two lists to fetch for what the bank has to say unasked. */
final class AirstarChannel extends RestChannel {
    private final List<ReportSource> lists;

    AirstarChannel(ChannelConfig config) {
        super(config, bstRules(config), AirstarKind.DIALECT);
        lists = List.of(
                reportList("reports", config.duration("report-interval", "2m")),
                reportList("withdrawal-requests", config.duration("withdrawal-request-interval", "2h")));
    }

    @Override
    public List<ReportSource> reportSources() {
        return lists;
    }
}
