package io.sluice.table;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.nio.file.Path;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** A file's text, without its byte-order mark. It refuses bytes that do not decode, and text with no end in sight. */
public final class FileText extends Reader {
    /** No parser may take more than this without finishing a row, a field or an element. */
    static final int MAX_PIECE = 1 << 20;

    private static final int HEAD_BYTES = 1 << 16;
    private static final ByteOrderMark GB18030_MARK = new ByteOrderMark("GB18030", 0x84, 0x31, 0x95, 0x33);

    private final Reader decoded;
    private final Spelling spelling;
    private long line = 1;
    private int sincePiece;
    private char last;

    public FileText(Path file, Spelling spelling) throws IOException {
        BOMInputStream bytes = open(file);
        this.spelling = spelling.in(charsetOf(bytes, spelling));
        // No text file holds NUL, so it can stand for bad bytes until their line has been counted.
        var decoder = this.spelling
                .charset()
                .newDecoder()
                .replaceWith("\0")
                .onMalformedInput(CodingErrorAction.REPLACE)
                .onUnmappableCharacter(CodingErrorAction.REPLACE);
        decoded = new BufferedReader(new InputStreamReader(new BufferedInputStream(bytes), decoder));
    }

    /** The start of a file, for telling its layout. Bad bytes are not yet an error. */
    public static String head(Path file, Spelling spelling) throws IOException {
        try (BOMInputStream bytes = open(file)) {
            Charset charset = charsetOf(bytes, spelling);
            return new String(bytes.readNBytes(HEAD_BYTES), charset);
        }
    }

    private static BOMInputStream open(Path file) throws IOException {
        return BOMInputStream.builder()
                .setPath(file)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE, GB18030_MARK)
                .get();
    }

    /** A byte-order mark names the charset, whatever the settings say. */
    private static Charset charsetOf(BOMInputStream bytes, Spelling spelling) throws IOException {
        return bytes.hasBOM() ? Charset.forName(bytes.getBOMCharsetName()) : spelling.charset();
    }

    /** The parser has finished a row, a field or an element. */
    public void pieceDone() {
        sincePiece = 0;
    }

    public boolean endsWithLineBreak() {
        return last == '\n' || last == '\r';
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        int count = decoded.read(buffer, offset, length);
        for (int index = offset; index < offset + count; index++) {
            char character = buffer[index];
            if (character == 0) {
                throw BadFile.at(
                        "Line " + line,
                        "the bytes are not %s text. Name the file's charset with %scharset, such as GB18030, Big5 or UTF-16."
                                .formatted(spelling.charset(), spelling.settingPrefix()));
            }
            line += character == '\r' || (character == '\n' && last != '\r') ? 1 : 0;
            last = character;
        }
        sincePiece += Math.max(count, 0);
        if (sincePiece > MAX_PIECE) {
            throw BadFile.tooLarge("Line " + line + ": one row or value runs on for more than a million characters.");
        }
        return count;
    }

    @Override
    public void close() throws IOException {
        decoded.close();
    }
}
