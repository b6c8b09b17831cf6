package io.sluice.console;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreeScanner;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** The sentences with which source files refuse a request, with {} for each part that is not written out. */
final class RefusalsInSource extends TreeScanner<Void, Void> {
    static final String BLANK = "{}";

    record Sentence(String file, String text) {}

    private final List<String> found = new ArrayList<>();

    static List<Sentence> of(List<Path> files) throws IOException {
        return scan(files, unit -> {
            var scanner = new RefusalsInSource();
            scanner.scan(unit, null);
            return scanner.found;
        });
    }

    static List<Sentence> scan(List<Path> files, Function<CompilationUnitTree, List<String>> finder)
            throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        List<Sentence> sentences = new ArrayList<>();
        try (StandardJavaFileManager manager = compiler.getStandardFileManager(null, null, null)) {
            var task = (JavacTask)
                    compiler.getTask(null, manager, null, null, null, manager.getJavaFileObjectsFromPaths(files));
            for (CompilationUnitTree unit : task.parse()) {
                String file = Path.of(unit.getSourceFile().getName())
                        .getFileName()
                        .toString()
                        .replace(".java", "");
                finder.apply(unit).stream()
                        .filter(text -> text.matches(".*[a-z].*"))
                        .forEach(text -> sentences.add(new Sentence(file, text)));
            }
        }
        return sentences;
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree call, Void nothing) {
        List<? extends ExpressionTree> arguments = call.getArguments();
        switch (call.getMethodSelect().toString()) {
            case "Rejection.invalid" -> add(BLANK + " ", arguments.get(1));
            case "Rejection.forbidden",
                    "Rejection.illegal",
                    "Rejection.unavailable",
                    "BadFile.because",
                    "BadFile.tooLarge" -> add("", arguments.get(0));
            case "BadFile.at" ->
                texts(arguments.get(1)).stream()
                        // Such a one only names the subject of a parser's complaint, which is found where that is
                        // thrown.
                        .filter(text -> !text.matches("the \\w+ \\{}\\."))
                        .forEach(found::add);
            case "fault", "row.fault" ->
                texts(arguments.get(arguments.size() - 1))
                        .forEach(text -> found.add(Character.isLowerCase(text.charAt(0)) ? BLANK + " " + text : text));
            default -> {}
        }
        return super.visitMethodInvocation(call, null);
    }

    @Override
    public Void visitNewClass(NewClassTree creation, Void nothing) {
        List<? extends ExpressionTree> arguments = creation.getArguments();
        String type = creation.getIdentifier().toString();
        if (type.equals("Rejection") && arguments.size() == 3) {
            String field = texts(arguments.get(1)).get(0) + " ";
            texts(arguments.get(2))
                    .forEach(text ->
                            found.add(text.startsWith(field) ? BLANK + " " + text.substring(field.length()) : text));
        } else if (type.equals("IllegalArgumentException") && !arguments.isEmpty()) {
            // A parser's complaint is put after the name of the field that it was reading.
            texts(arguments.get(0)).stream()
                    .filter(text -> text.matches("(must|is|has|could|begins|leads) .*"))
                    .forEach(text -> found.add(BLANK + " " + text));
        }
        return super.visitNewClass(creation, null);
    }

    private void add(String start, ExpressionTree words) {
        texts(words).forEach(text -> found.add(start + text));
    }

    /** Every text that an expression can come to. */
    static List<String> texts(ExpressionTree tree) {
        if (tree instanceof LiteralTree literal) {
            return List.of(String.valueOf(literal.getValue()));
        }
        if (tree instanceof ParenthesizedTree inner) {
            return texts(inner.getExpression());
        }
        if (tree instanceof ConditionalExpressionTree choice) {
            return Stream.concat(
                            texts(choice.getTrueExpression()).stream(), texts(choice.getFalseExpression()).stream())
                    .toList();
        }
        if (tree instanceof BinaryTree sum && sum.getKind() == Tree.Kind.PLUS) {
            return texts(sum.getLeftOperand()).stream()
                    .flatMap(left -> texts(sum.getRightOperand()).stream().map(right -> left + right))
                    .toList();
        }
        if (tree instanceof MethodInvocationTree call
                && call.getMethodSelect() instanceof MemberSelectTree method
                && method.getIdentifier().contentEquals("formatted")) {
            return texts(method.getExpression()).stream()
                    .map(text -> text.replaceAll("%,?[sd]", BLANK))
                    .toList();
        }
        return List.of(BLANK);
    }
}
