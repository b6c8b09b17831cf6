package io.sluice.api.settings;

import io.sluice.bank.SealedNumber;
import io.sluice.decision.Rejection;
import io.sluice.http.By;
import io.sluice.http.Fields;
import io.sluice.http.Required;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.ledger.Names;
import io.sluice.rules.settings.BlacklistEntry;
import io.sluice.rules.settings.ChangeSetting;
import io.sluice.rules.settings.RemoveFromBlacklist;
import io.sluice.runtime.engine.Engine;
import io.sluice.storage.sql.Page;
import io.sluice.storage.store.CurrentSettings;
import io.sluice.storage.vault.NumberVault;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;

@RestController
@RequestMapping("/v1/blacklist")
@Tag(name = "Settings")
class BlacklistApi {
    record Listing(
            @Schema(description = "To remove an entry, give either this, or kind and value") @Nullable
            String id,

            @Schema(allowableValues = {"user", "bank_account", "payer"}) @Nullable
            String kind,

            @Schema(description = "A user_id, a bank account's number, or a payer's name") @Nullable
            String value,

            @Required @Nullable String remark) {}

    @Schema(name = "BlacklistEntry")
    record ListingView(String id, String kind, String value) {
        static ListingView of(BlacklistEntry entry) {
            return new ListingView(entry.id(), Wire.name(entry.kind()), entry.shown());
        }
    }

    private final Engine engine;
    private final CurrentSettings currentSettings;
    private final NumberVault vault;

    BlacklistApi(Engine engine, CurrentSettings currentSettings, NumberVault vault) {
        this.engine = engine;
        this.currentSettings = currentSettings;
        this.vault = vault;
    }

    @GetMapping
    @Operation(summary = "List the blacklist")
    Mono<Page<ListingView>> listBlacklist(Page.Request page) {
        long skip = Objects.requireNonNullElse(page.after(), 0L);
        return currentSettings.read().map(settings -> {
            List<ListingView> entries = settings.blacklist().values().stream()
                    .sorted(Comparator.comparing(BlacklistEntry::kind).thenComparing(BlacklistEntry::match))
                    .skip(skip)
                    .limit(page.limit())
                    .map(ListingView::of)
                    .toList();
            long end = skip + entries.size();
            return new Page<>(entries, end < settings.blacklist().size() ? Long.toString(end) : null);
        });
    }

    @PostMapping("/{action:add|remove}")
    @Operation(
            summary = "Put something on the blacklist, or take it off",
            description = "Removing what is not listed is a 404.")
    Mono<ListingView> changeBlacklist(
            @By(Role.ADMIN) Actor actor, @PathVariable String action, @RequestBody Listing body) {
        boolean adds = action.equals("add");
        if (body.id() != null && (adds || body.kind() != null || body.value() != null)) {
            throw Rejection.invalid("id", "only removes an entry, and goes without kind and value");
        }
        if (adds) {
            BlacklistEntry entry = entry(body);
            return engine.submit(new ChangeSetting(List.of(entry), actor, Fields.remark(body.remark())))
                    .thenReturn(ListingView.of(entry));
        }
        String id = body.id() != null ? body.id() : entry(body).id();
        return engine.submit(new RemoveFromBlacklist(id, actor, Fields.remark(body.remark())))
                .map(ListingView::of);
    }

    private BlacklistEntry entry(Listing body) {
        BlacklistEntry.Kind kind = Fields.choice("kind", body.kind(), BlacklistEntry.Kind.class);
        String value = Fields.name("value", body.value());
        return switch (kind) {
            case USER -> new BlacklistEntry(kind, value, value, true);
            case PAYER -> new BlacklistEntry(kind, Names.fold(value), value, true);
            case BANK_ACCOUNT -> {
                SealedNumber number = Fields.parsed("value", value, vault::seal);
                yield new BlacklistEntry(kind, number.digest(), number.masked(), true);
            }
        };
    }
}
