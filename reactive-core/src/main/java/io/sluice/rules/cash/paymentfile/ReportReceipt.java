package io.sluice.rules.cash.paymentfile;

import io.sluice.rules.document.Document;
import io.sluice.rules.review.ReviewId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one status report has brought about, in numbers of payments. It is what makes the same content take effect once.
 *
 * @param refused given back, or waiting for the review if there is one
 * @param noted those whose status moves no money
 * @param unknown the references in it that name nothing on its channel
 */
public record ReportReceipt(
        String id,
        int revision,
        PaymentFile.@Nullable Id file,
        int paid,
        int refused,
        int noted,
        List<String> unknown,
        @Nullable ReviewId review)
        implements Document {
    @Override
    public Document.Id<ReportReceipt> key() {
        return new Document.Id<>(ReportReceipt.class, id);
    }
}
