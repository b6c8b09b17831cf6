package io.sluice.demo;

import io.sluice.bank.Mandate;
import io.sluice.bank.SealedNumber;
import io.sluice.banksim.BankBook;
import io.sluice.banksim.BankCustomer;
import io.sluice.banksim.Booking;
import io.sluice.banksim.SimulatedBank;
import io.sluice.banksim.SimulatedBanks;
import io.sluice.banksim.SimulatedFileBank;
import io.sluice.channel.Transfer;
import io.sluice.decision.Rejection;
import io.sluice.http.By;
import io.sluice.http.Fields;
import io.sluice.http.Required;
import io.sluice.http.Scalar;
import io.sluice.rules.calendar.Market;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.kernel.Wire;
import io.sluice.storage.sql.Page;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;

@RestController
@RequestMapping("/sandbox/banks")
@Tag(name = "Sandbox", description = "Only in the demo")
class SandboxBanksApi {
    static final int LONGEST_OUTAGE_SECONDS = 3600;

    record Resolution(
            @Required @Schema(allowableValues = {"paid", "refused"}) @Nullable
            String outcome) {}

    record Outage(@Required @Nullable Integer seconds) {}

    record TransferAtBank(
            @Required @Schema(allowableValues = {"deposit", "withdrawal"}) @Nullable
            String direction,

            @Required @Nullable String number,

            @Schema(description = "Required, except at filebank") @Nullable
            String tradeAccId,

            @Schema(description = "Required, except at filebank") @Nullable
            Scalar market,

            @Required @Nullable Scalar amount,
            @Required @Nullable String ccy,
            @Nullable String holderName,

            @Schema(description = "What the payer types, such as a notice's reference") @Nullable
            String reference) {}

    record MandateAtBank(
            @Required @Schema(allowableValues = {"open", "closed"}) @Nullable
            String mandate,

            @Required @Nullable String number,
            @Nullable String tradeAccId,
            @Nullable String holderName) {}

    @Schema(name = "BankMandate")
    record MandateView(String number, String mandate) {}

    private enum Choice {
        OPEN,
        CLOSED
    }

    private enum Ending {
        PAID,
        REFUSED
    }

    @Schema(name = "BankTransfer")
    record BookingView(
            String reference,
            String bankReference,
            String direction,
            String amount,
            String ccy,

            @Schema(allowableValues = {"processing", "paid", "refused", "returned"})
            String state,

            int submissions) {

        static BookingView of(Booking booking) {
            Booking.Order order = booking.order();
            Booking.Stage stage = booking.stage() == Booking.Stage.TAKEN ? Booking.Stage.PROCESSING : booking.stage();
            return new BookingView(
                    order.reference(),
                    booking.bankReference(),
                    order.direction(),
                    order.amount(),
                    order.ccy(),
                    Wire.name(stage),
                    booking.submissions());
        }
    }

    private final SimulatedBanks banks;

    SandboxBanksApi(SimulatedBanks banks) {
        this.banks = banks;
    }

    @GetMapping("/{channel}/transfers")
    @Operation(summary = "Read a simulated bank's own book, oldest first", description = "With no limit, all of it.")
    Mono<Page<BookingView>> listBankTransfers(
            @By(Role.ADMIN) Actor actor,
            @PathVariable String channel,
            @RequestParam @Nullable String reference,
            @RequestParam @Nullable String limit,
            Page.Request page) {
        long after = Objects.requireNonNullElse(page.after(), -1L);
        return bank(channel).book().transfers().map(book -> {
            List<Page.Entry<BookingView>> rows = book.stream()
                    .filter(booking -> booking.serial() > after)
                    .filter(booking ->
                            reference == null || booking.order().reference().equals(reference))
                    .map(booking -> new Page.Entry<>(BookingView.of(booking), Integer.toString(booking.serial())))
                    .toList();
            return Page.of(rows, limit == null ? rows.size() : page.limit());
        });
    }

    @PostMapping("/{channel}/transfers/{reference}/resolve")
    @Operation(summary = "End a transfer that a simulated bank keeps processing")
    Mono<BookingView> resolveBankTransfer(
            @By(Role.ADMIN) Actor actor,
            @PathVariable String channel,
            @PathVariable String reference,
            @RequestBody Resolution body) {
        boolean paid = Fields.choice("outcome", body.outcome(), Ending.class) == Ending.PAID;
        return bank(channel).book().resolve(reference, paid).map(BookingView::of);
    }

    @PostMapping("/{channel}/transfers")
    @Operation(summary = "Pay in, or ask for a withdrawal, as a customer at a simulated bank")
    Mono<BookingView> startTransferAtBank(
            @By(Role.ADMIN) Actor actor, @PathVariable String channel, @RequestBody TransferAtBank body) {
        SimulatedBank bank = bank(channel);
        if (!bank.takesCustomersTransfers()) {
            throw Rejection.invalid("channel", "only collects what Sluice asks for");
        }
        Transfer.Direction direction = Fields.choice("direction", body.direction(), Transfer.Direction.class);
        if (bank instanceof SimulatedFileBank && direction == Transfer.Direction.WITHDRAWAL) {
            throw Rejection.invalid("direction", "must be deposit: a bank that works by files passes on no requests");
        }
        if (!(bank instanceof SimulatedFileBank)) {
            Fields.required("trade_acc_id", body.tradeAccId());
            Fields.required("market", body.market());
        }
        var customer = new BankCustomer(
                Fields.name("number", body.number()),
                Objects.requireNonNullElse(Fields.optionalName("holder_name", body.holderName()), ""),
                Fields.optionalName("trade_acc_id", body.tradeAccId()),
                body.market() == null
                        ? null
                        : Fields.parsed("market", body.market().text(), Market::parse)
                                .name(),
                Fields.optionalName("reference", body.reference()));
        return bank.book()
                .initiate(direction, customer, Fields.amount(body.amount(), body.ccy()))
                .map(BookingView::of);
    }

    @PostMapping("/{channel}/mandates")
    @Operation(
            summary = "Open or close a mandate, as a customer at a simulated bank",
            description = "Opening one with a trade_acc_id registers the bank account to that account's user.")
    Mono<MandateView> changeMandateAtBank(
            @By(Role.ADMIN) Actor actor, @PathVariable String channel, @RequestBody MandateAtBank body) {
        BankBook book = bank(channel).book();
        BankCustomer customer = customer(
                body.number(), body.holderName(), Fields.optionalName("trade_acc_id", body.tradeAccId()), null);
        Mandate mandate =
                Fields.choice("mandate", body.mandate(), Choice.class) == Choice.OPEN ? Mandate.OPEN : Mandate.CLOSED;
        return book.changeMandate(customer, mandate)
                .map(now -> new MandateView(SealedNumber.mask(customer.number()), Wire.name(now)));
    }

    @PostMapping("/{channel}/outage")
    @Operation(summary = "Drop a simulated bank's connections, and refuse new ones for some real seconds")
    Mono<Outage> startOutage(@By(Role.ADMIN) Actor actor, @PathVariable String channel, @RequestBody Outage body) {
        int seconds = Fields.required("seconds", body.seconds());
        if (seconds < 0 || seconds > LONGEST_OUTAGE_SECONDS) {
            throw Rejection.invalid("seconds", "must be from 0 to " + LONGEST_OUTAGE_SECONDS);
        }
        return bank(channel).outage(Duration.ofSeconds(seconds)).thenReturn(body);
    }

    private static BankCustomer customer(
            @Nullable String number,
            @Nullable String holderName,
            @Nullable String tradeAccId,
            @Nullable String market) {
        return new BankCustomer(
                Fields.name("number", number),
                Objects.requireNonNullElse(Fields.optionalName("holder_name", holderName), ""),
                tradeAccId,
                market);
    }

    private SimulatedBank bank(String channel) {
        return banks.find(channel).orElseThrow(() -> Rejection.notFound("simulated bank"));
    }
}
