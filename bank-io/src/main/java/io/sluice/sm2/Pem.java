package io.sluice.sm2;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.bouncycastle.util.encoders.DecoderException;
import org.bouncycastle.util.io.pem.PemObject;
import org.bouncycastle.util.io.pem.PemReader;
import org.bouncycastle.util.io.pem.PemWriter;

/** Reads and writes PEM. Complaints are words that follow a setting's name. */
final class Pem {
    private Pem() {}

    static List<PemObject> read(Path file) {
        try (var reader = new PemReader(Files.newBufferedReader(file, StandardCharsets.ISO_8859_1))) {
            List<PemObject> blocks = new ArrayList<>();
            for (PemObject block = reader.readPemObject(); block != null; block = reader.readPemObject()) {
                blocks.add(block);
            }
            return blocks;
        } catch (NoSuchFileException e) {
            throw new IllegalArgumentException("names " + file + ", which does not exist", e);
        } catch (IOException | DecoderException e) {
            throw new IllegalArgumentException("names " + file + ", which cannot be read as PEM", e);
        }
    }

    static String text(String type, byte[] content) throws IOException {
        var text = new StringWriter();
        try (var writer = new PemWriter(text)) {
            writer.writeObject(new PemObject(type, content));
        }
        return text.toString();
    }
}
