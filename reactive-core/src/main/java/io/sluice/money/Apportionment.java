package io.sluice.money;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Divides an amount so that the parts add up to it exactly. */
public final class Apportionment {
    private Apportionment() {}

    /**
     * In proportion to the weights, by largest remainder, with ties to the earlier part. No part is more than its
     * exact value rounded up. Some weight must be above zero.
     */
    public static List<Long> byWeight(long minorUnits, List<BigInteger> weights) {
        BigInteger whole = weights.stream().reduce(BigInteger.ZERO, BigInteger::add);
        List<Long> parts = new ArrayList<>();
        List<BigInteger> remainders = new ArrayList<>();
        long left = minorUnits;
        for (BigInteger weight : weights) {
            BigInteger[] exact = weight.multiply(BigInteger.valueOf(minorUnits)).divideAndRemainder(whole);
            parts.add(exact[0].longValueExact());
            remainders.add(exact[1]);
            left -= exact[0].longValueExact();
        }
        IntStream.range(0, parts.size())
                .boxed()
                .sorted(Comparator.<Integer, BigInteger>comparing(remainders::get)
                        .reversed())
                .limit(left)
                .forEach(index -> parts.set(index, parts.get(index) + 1));
        return parts;
    }

    /**
     * Takes more back from those who got shares. It comes from whoever is behind their proportion of all that will
     * then have been taken, so roundings never pile up: nobody gives more than their share, and taking everything
     * takes exactly each share.
     *
     * @param taken from each so far; with the amount, no more than the shares' total
     */
    public static List<Long> takeBack(long minorUnits, List<Long> shares, List<Long> taken) {
        BigInteger whole = BigInteger.valueOf(sum(shares));
        BigInteger goal = BigInteger.valueOf(sum(taken) + minorUnits);
        List<BigInteger> behind = new ArrayList<>();
        for (int index = 0; index < shares.size(); index++) {
            BigInteger due = goal.multiply(BigInteger.valueOf(shares.get(index)));
            behind.add(due.subtract(whole.multiply(BigInteger.valueOf(taken.get(index))))
                    .max(BigInteger.ZERO));
        }
        return byWeight(minorUnits, behind);
    }

    private static long sum(List<Long> amounts) {
        return amounts.stream().mapToLong(Long::longValue).sum();
    }
}
