package io.sluice.console;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreeScanner;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The sentences that source files hold for history and for cases: all but those that are logged or thrown. */
final class RemarksInSource extends TreeScanner<Void, Void> {
    private final List<String> found = new ArrayList<>();

    static List<RefusalsInSource.Sentence> of(List<Path> files) throws IOException {
        return RefusalsInSource.scan(files, unit -> {
            var scanner = new RemarksInSource();
            scanner.scan(unit, null);
            return scanner.found;
        });
    }

    /** Sentences in a row are translated one by one. */
    static Stream<String> sentencesOf(String text) {
        return Stream.of(
                text.replaceAll("\\{\\d}", RefusalsInSource.BLANK).strip().split("(?<=\\.) "));
    }

    @Override
    public Void scan(Tree tree, Void nothing) {
        if (tree == null || isNotStored(tree)) {
            return null;
        }
        boolean text = tree instanceof LiteralTree
                || (tree instanceof BinaryTree && tree.getKind() == Tree.Kind.PLUS)
                || (tree instanceof MethodInvocationTree call
                        && call.getMethodSelect().toString().endsWith(".formatted"));
        if (!text) {
            return super.scan(tree, null);
        }
        RefusalsInSource.texts((ExpressionTree) tree).stream()
                .flatMap(RemarksInSource::sentencesOf)
                .filter(sentence -> sentence.matches("([A-Z][a-z]*|\\{}) .*[a-z] .*(\\.|: \\{})"))
                .forEach(found::add);
        return null;
    }

    private static boolean isNotStored(Tree tree) {
        return tree instanceof AnnotationTree
                || tree instanceof ThrowTree
                || (tree instanceof NewClassTree made
                        && made.getIdentifier().toString().matches("Rejection|.*Exception"))
                || (tree instanceof MethodInvocationTree call
                        && call.getMethodSelect().toString().matches("(LOG|Rejection)\\.\\w+"));
    }
}
