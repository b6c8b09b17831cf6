package io.sluice.signedrest;

/**
 * The names in which one REST protocol differs from another.
 *
 * @param brand starts the names of its headers
 * @param transfers the path of its collection of transfers
 */
public record RestDialect(String brand, String transfers) {
    public String timeHeader() {
        return brand + "-Time";
    }

    public String signatureHeader() {
        return brand + "-Signature";
    }
}
