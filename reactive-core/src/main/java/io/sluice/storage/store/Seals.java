package io.sluice.storage.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.keys.Secret;
import io.sluice.storage.sql.ColumnArray;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The keyed hashes that make history provable. Each covers values exactly as they are stored. Without the audit key,
 * which the database never sees, nobody can change, add or remove a row and leave these right.
 */
public final class Seals {
    /**
     * What new history is sealed with. To cover another value, raise this, and add the value only from that version on:
     * history is never sealed again. The version is part of what is hashed, so it needs no column, and a seal cannot be
     * passed off as an older one that covers less. Version 1, which Sluice 0.1.0 wrote, does not name itself.
     */
    static final int VERSION = 2;

    private final Secret key;
    private final int version;
    private ByteBuffer message = ByteBuffer.allocate(1024);

    /** Not for two threads at once. */
    public Seals(Secret auditKey) {
        this(auditKey, VERSION);
    }

    private Seals(Secret key, int version) {
        this.key = key;
        this.version = version;
    }

    /** Every way in which a stored row may have been sealed: each version under each key, the present one first. */
    public static List<Seals> everWritten(Secret auditKeys) {
        List<Seals> all = new ArrayList<>();
        for (int version = VERSION; version >= 1; version--) {
            for (Secret key : auditKeys.withOthers()) {
                all.add(new Seals(key, version));
            }
        }
        return all;
    }

    /** A Flow's seal covers its postings and, for the first Flow, the voucher. */
    public long flow(FlowRow flow, List<PostingRow> postings, @Nullable VoucherRow voucher) {
        begin('F')
                .add(flow.procedureId())
                .add(flow.version())
                .add(flow.batchId())
                .add(flow.createdAt());
        add(flow.fromState()).add(flow.toState()).add(flow.operator()).add(flow.remark());
        add(flow.reviewId()).add(flow.reasonCode()).add(flow.attention()).add(postings.size());
        for (PostingRow posting : postings) {
            add(posting.batchId())
                    .add(posting.ordinal())
                    .add(posting.accountId())
                    .add(posting.createdAt());
            add(posting.fromBook()).add(posting.toBook()).add(posting.amount()).add(posting.ccy());
            add(posting.after().available())
                    .add(posting.after().frozen())
                    .add(posting.after().inTransit());
        }
        if (voucher != null) {
            add(voucher.createdAt())
                    .add(voucher.accountId())
                    .add(voucher.bankAccountId())
                    .add(voucher.amount());
            add(voucher.fee()).add(voucher.bizType()).add(voucher.ccy()).add(voucher.channel());
            add(voucher.userId())
                    .add(voucher.tradeAccId())
                    .add(voucher.market())
                    .add(voucher.businessKey());
            add(voucher.details())
                    .add(voucher.payeeName())
                    .add(voucher.bankRef())
                    .add(voucher.source());
            add(voucher.caller()).add(voucher.callerAddress());
        }
        return ByteBuffer.wrap(finish()).getLong();
    }

    public long entry(EntryRow entry) {
        begin('E')
                .add(entry.batchId())
                .add(entry.ordinal())
                .add(entry.createdAt())
                .add(entry.topic());
        add(entry.subjectId())
                .add(entry.action())
                .add(entry.operator())
                .add(entry.remark())
                .add(entry.data());
        return ByteBuffer.wrap(finish()).getLong();
    }

    public byte[] batch(BatchRow batch) {
        return begin('B')
                .add(batch.id())
                .add(batch.content())
                .add(batch.flows())
                .add(batch.entries())
                .finish();
    }

    /** The chain's value once the batch at this position is in it. */
    public byte[] link(byte[] previous, long position, byte[] batchMac) {
        return begin('L').add(previous).add(position).add(batchMac).finish();
    }

    private Seals begin(char kind) {
        message.clear();
        if (version > 1) {
            message.put((byte) version);
        }
        message.put((byte) kind);
        return this;
    }

    private Seals add(long number) {
        room(Long.BYTES).putLong(number);
        return this;
    }

    private Seals add(Instant moment) {
        return add(ColumnArray.micros(moment));
    }

    private Seals add(@Nullable String text) {
        if (text == null) {
            room(Integer.BYTES).putInt(-1);
            return this;
        }
        return add(text.getBytes(UTF_8));
    }

    private Seals add(byte[] bytes) {
        room(Integer.BYTES + bytes.length).putInt(bytes.length).put(bytes);
        return this;
    }

    private ByteBuffer room(int bytes) {
        if (message.remaining() < bytes) {
            message = ByteBuffer.allocate(2 * (message.position() + bytes)).put(message.flip());
        }
        return message;
    }

    private byte[] finish() {
        return key.hmac(message.array(), message.position());
    }
}
