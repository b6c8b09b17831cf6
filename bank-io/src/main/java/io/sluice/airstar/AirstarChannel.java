package io.sluice.airstar;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.bankwire.Messages;
import io.sluice.bankwire.Received;
import io.sluice.channel.ChannelConfig;
import io.sluice.channel.Notice;
import io.sluice.channel.ReportSource;
import io.sluice.signedrest.RestChannel;
import java.net.URLEncoder;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** Signed REST for Sluice's own calls, and two lists to fetch for what the bank has to say unasked. */
final class AirstarChannel extends RestChannel {
    /** One of the bank's lists, which is at the path of its name. */
    private record ReportList(String name, Duration interval, AirstarChannel channel) implements ReportSource {
        @Override
        public Mono<Reports> fetch(@Nullable String cursor) {
            String after = cursor == null ? "" : "?after=" + URLEncoder.encode(cursor, UTF_8);
            return channel.get("/" + name + after).map(answer -> {
                ReportPage page = Messages.read(answer, ReportPage.class);
                List<Notice> notices = page.reports().stream()
                        .map(report -> Received.of(report).notice())
                        .toList();
                return new Reports(notices, page.cursor(), page.more());
            });
        }
    }

    private final List<ReportSource> lists;

    AirstarChannel(ChannelConfig config) {
        super(config, bstRules(config), AirstarKind.DIALECT);
        lists = List.of(
                new ReportList("reports", config.duration("report-interval", "2m"), this),
                new ReportList("withdrawal-requests", config.duration("withdrawal-request-interval", "2h"), this));
    }

    @Override
    public List<ReportSource> reportSources() {
        return lists;
    }
}
