package io.sluice.table;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** What a file is, by its content. Banks give HTML and CSV files the name .xls, so a name says nothing. */
public enum FileKind {
    TEXT,
    XML,
    HTML,
    XLSX,
    XLS,
    ZIP;

    /** A format that Sluice does not read, and how its files begin. */
    private record Foreign(String name, Pattern start) {
        Foreign(String name, String start) {
            this(name, Pattern.compile(start, Pattern.DOTALL));
        }
    }

    private static final int SIGNATURE_BYTES = 16;
    private static final Pattern HTML_TAG = Pattern.compile("(?i)<(?:!doctype html|html|table)[\\s>]");
    private static final List<Foreign> FOREIGN_BYTES = List.of(
            new Foreign("a PDF document", "%PDF-"),
            new Foreign("a gzip archive", "\\x1f\\x8b"),
            new Foreign("a 7z archive", "7z\\xbc\\xaf"),
            new Foreign("a RAR archive", "Rar!"),
            new Foreign("a picture", "\\x89PNG|\\xff\\xd8\\xff|GIF8[79]a"));
    private static final List<Foreign> FOREIGN_TEXT = List.of(
            new Foreign("a BAI2 file", "01,[^,\\n]*,[^,\\n]*,\\d{6},\\d{4},"),
            new Foreign("an OFX file", "OFXHEADER|(?:<\\?xml[^>]*>\\s*)?<\\??OFX"),
            new Foreign("a QIF file", "!(?:Type:|Account)"),
            new Foreign("an OpenPGP message", "-----BEGIN PGP"),
            new Foreign("a JSON document", "(?:\\[\\s*)?\\{\\s*\""),
            new Foreign("an RTF document", "\\{\\\\rtf"),
            new Foreign("a web archive (MHTML)", "MIME-Version:"),
            new Foreign("an Excel 2003 XML workbook", "<.{0,500}<(?:ss:)?Workbook\\s"));

    /** Refuses a file in a format that is known and not read. */
    public static FileKind of(Path file, Spelling spelling) throws IOException {
        String signature;
        try (InputStream bytes = Files.newInputStream(file)) {
            signature = new String(bytes.readNBytes(SIGNATURE_BYTES), ISO_8859_1);
        }
        if (signature.startsWith("\u00d0\u00cf\u0011\u00e0")) {
            return XLS;
        }
        if (signature.startsWith("PK\u0003\u0004") || signature.startsWith("PK\u0005\u0006")) {
            return ofArchive(file);
        }
        refuse(FOREIGN_BYTES, signature);
        String head = FileText.head(file, spelling).stripLeading();
        refuse(FOREIGN_TEXT, head);
        return !head.startsWith("<") ? TEXT : HTML_TAG.matcher(head).find() && !head.contains("iso:20022") ? HTML : XML;
    }

    /** Names that are not UTF-8, as Windows writes them in Chinese, must not make an archive unreadable. */
    public static ZipFile openArchive(Path file) throws IOException {
        return new ZipFile(file.toFile(), ISO_8859_1);
    }

    private static FileKind ofArchive(Path file) throws IOException {
        try (ZipFile zip = openArchive(file)) {
            if (zip.getEntry("mimetype") != null) {
                throw BadFile.notRead("an OpenDocument file");
            }
            if (zip.getEntry("word/document.xml") != null) {
                throw BadFile.notRead("a Word document");
            }
            return zip.stream().anyMatch(part -> part.getName().startsWith("xl/")) ? XLSX : ZIP;
        } catch (ZipException | EOFException | IllegalArgumentException e) {
            throw BadFile.because("This zip archive or xlsx workbook is cut off or damaged, or has a password.");
        }
    }

    private static void refuse(List<Foreign> formats, String start) {
        for (Foreign format : formats) {
            if (format.start().matcher(start).lookingAt()) {
                throw BadFile.notRead(format.name());
            }
        }
    }
}
