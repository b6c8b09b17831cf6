package io.sluice.cli;

import static java.util.Objects.requireNonNull;

import io.sluice.backoffice.audit.Verifier;
import io.sluice.database.DatabaseAddress;
import io.sluice.datafolder.DataFolder;
import io.sluice.keys.Secret;
import io.sluice.runtime.feed.FeedHead;
import io.sluice.server.Setup;
import io.sluice.server.SluiceProperties;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import tools.jackson.databind.json.JsonMapper;

@Command(
        name = "verify",
        description = "Check the ledger, every Procedure's path and the audit chain. Exits with 1 if one fails.",
        footer = SettingArguments.HELP)
final class VerifyCommand implements Callable<Integer> {
    private static final JsonMapper JSON = new JsonMapper();

    @Option(names = "--data-dir", paramLabel = "DIR", description = "Check the demo that is running in this folder.")
    @Nullable
    Path demo;

    @Option(
            names = "--head",
            paramLabel = "FILE",
            description = "A head that was exported earlier. The chain must still hold it.")
    @Nullable
    Path head;

    @Option(
            names = "--export-head",
            paramLabel = "FILE",
            description = "If all is well, write the chain's head to this file.")
    @Nullable
    Path export;

    @Spec
    @Nullable
    CommandSpec command;

    @Mixin
    SettingArguments settings = new SettingArguments();

    @Override
    public Integer call() throws IOException {
        SluiceProperties properties = Setup.everywhere(settings.given).properties();
        DataFolder folder = demo == null ? null : new DataFolder(demo);
        DatabaseAddress database = folder == null
                ? properties.database().address()
                : DatabaseAddress.parse(folder.ready().databaseUrl());
        Secret key = folder == null ? properties.keys().auditKey() : folder.auditKey();
        Verifier.Report report;
        try (var bar = new ProgressBar()) {
            report = Verifier.check(database, key, head == null ? null : readHead(head), bar);
        }
        PrintWriter out = requireNonNull(command).commandLine().getOut();
        report.findings().forEach(out::println);
        if (!report.clean()) {
            out.printf(
                    "FAILED, with %d findings, of which %d are listed.%n",
                    report.findingCount(), report.findings().size());
            return 1;
        }
        out.printf(
                "OK: %d Procedures and %d Flows; the chain is whole up to position %d.%n",
                report.procedures(), report.flows(), report.head().position());
        if (export != null) {
            Files.writeString(export, JSON.writeValueAsString(report.head()) + "\n");
        }
        return 0;
    }

    private static FeedHead readHead(Path file) throws IOException {
        try {
            FeedHead exported = JSON.readValue(Files.readAllBytes(file), FeedHead.class);
            requireNonNull(exported.chain());
            return exported;
        } catch (RuntimeException e) {
            throw new IOException(file + " is not a head as --export-head or /v1/audit/head writes it.", e);
        }
    }
}
