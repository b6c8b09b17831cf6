package io.sluice.api.reviews;

import static io.sluice.sandbox.Sandbox.id;
import static io.sluice.sandbox.Sandbox.state;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.sandbox.Api;
import io.sluice.sandbox.Sandbox;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class PreviewsTest {
    private final Sandbox sandbox = Sandbox.shared();
    private final Sandbox.Holder holder = sandbox.holder("airstar", "1234", "1000.00");

    @ParameterizedTest
    @CsvSource({"reject,", "cancel,", "manual_reject,", "force, rollback"})
    void aPreviewChangesNothingAndIsWhatTheActionThenDoes(String action, String mode) {
        JsonNode withdrawal = sandbox.withdraw(holder, "100.00", "review", true, "fee", "2.50");
        String path = "/v1/procedures/" + id(withdrawal);

        JsonNode preview = sandbox.supervisor1.get(
                path + "/actions/" + action + "/preview" + (mode == null ? "" : "?mode=" + mode));

        assertThat(sandbox.reread(withdrawal).get("version")).isEqualTo(withdrawal.get("version"));
        assertThat(sandbox.viewer.list("/v1/reviews?procedure_id=" + id(withdrawal)))
                .hasSize(1);
        assertThat(sandbox.balance(holder)).isEqualTo("897.50/102.50/0.00");
        Api.Reply done = sandbox.act(sandbox.supervisor1, withdrawal, action, "mode", mode);
        if (done.status() == 202) {
            sandbox.vote(sandbox.supervisor2, done.json(), "approve").expect(200);
        }
        assertThat(state(preview)).startsWith("end_").isEqualTo(state(sandbox.reread(withdrawal)));
        assertThat(moves(preview.get("postings").valueStream()))
                .containsExactly("102.50 frozen available")
                .isEqualTo(
                        moves(sandbox.viewer.list(path + "/postings").stream().skip(1)));
    }

    @Test
    void aPreviewOfAVoteSendsNothingToTheBank() {
        JsonNode withdrawal = sandbox.withdraw(holder, "100.00", "review", true);

        JsonNode preview = sandbox.supervisor1.get(
                "/v1/reviews/" + withdrawal.get("review_id").asString() + "/actions/approve/preview");

        assertThat(state(preview)).isEqualTo("pending/transfer_auto");
        assertThat(moves(preview.get("postings").valueStream())).containsExactly("100.00 frozen in_transit");
        assertThat(state(sandbox.reread(withdrawal))).isEqualTo("new/manual_confirm");
        assertThat(sandbox.atBank(withdrawal)).isEmpty();
    }

    @Test
    void aPreviewIsRefusedAsItsActionWouldBe() {
        String actions = "/v1/procedures/" + id(sandbox.withdraw(holder, "900.00")) + "/actions/";
        JsonNode spent = sandbox.viewer
                .list("/v1/procedures?biz_type=cash_deposit&account_id=" + holder.account())
                .get(0);

        sandbox.viewer.send("GET", actions + "reverse/preview", null).refused(403, "forbidden");
        sandbox.operator1.send("GET", actions + "reverse/preview", null).refused(403, "forbidden");
        sandbox.supervisor1.send("GET", actions + "cancel/preview", null).refused(409, "illegal_transition");
        sandbox.supervisor1.send("GET", actions + "explode/preview", null).refused(404, "not_found");
        sandbox.supervisor1
                .send("GET", "/v1/procedures/" + id(spent) + "/actions/reverse/preview", null)
                .refused(409, "insufficient_funds");
    }

    @Test
    void eachPersonIsOfferedOnlyWhatTheyMayDoToAReviewOrACase() {
        JsonNode deposit = sandbox.report(holder, "10.00", "payer_name", "Someone else");
        String review = "/v1/reviews/" + deposit.get("review_id").asString() + "/actions";
        sandbox.vote(sandbox.supervisor1, deposit, "claim").expect(200);

        assertThat(offered(sandbox.viewer, review)).isEmpty();
        assertThat(offered(sandbox.operator1, review)).containsExactly("comment");
        assertThat(offered(sandbox.supervisor1, review))
                .contains("approve", "reject", "hand_back")
                .doesNotContain("claim", "withdraw");
        assertThat(offered(sandbox.supervisor2, review))
                .contains("claim", "approve")
                .doesNotContain("hand_back");

        sandbox.vote(sandbox.supervisor1, deposit, "reject").expect(200);
        String inSuspense = "/v1/cases/" + id(sandbox.cases(deposit).get(0)) + "/actions";
        assertThat(offered(sandbox.supervisor1, review)).containsExactly("comment");
        assertThat(offered(sandbox.operator1, inSuspense)).containsExactly("claim", "comment");
        assertThat(offered(sandbox.admin, inSuspense)).isEmpty();
    }

    private static List<String> offered(Api who, String path) {
        return who.list(path).stream().map(JsonNode::asString).toList();
    }

    private static List<String> moves(Stream<JsonNode> postings) {
        return postings.map(one -> String.join(
                        " ",
                        one.get("amount").asString(),
                        one.get("from").asString(),
                        one.get("to").asString()))
                .toList();
    }
}
