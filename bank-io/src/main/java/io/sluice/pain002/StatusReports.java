package io.sluice.pain002;

import io.sluice.rules.cash.paymentfile.ReportReceipt;
import io.sluice.rules.cash.paymentfile.StatusReport;
import io.sluice.rules.cash.paymentfile.TakeStatusReport;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Created;
import io.sluice.runtime.engine.Engine;
import io.sluice.storage.sql.Database;
import io.sluice.storage.store.PaymentFileTable;
import reactor.core.publisher.Mono;

/** Hands status reports to the engine, each with the payment file that it names. */
public record StatusReports(Engine engine, Database database) {
    public Mono<Created<ReportReceipt>> take(String channel, StatusReport report, Actor actor) {
        return PaymentFileTable.named(database.readers(), channel, report.fileReferences())
                .map(file -> new TakeStatusReport(channel, report, file, actor))
                .defaultIfEmpty(new TakeStatusReport(channel, report, null, actor))
                .flatMap(engine::submit);
    }
}
