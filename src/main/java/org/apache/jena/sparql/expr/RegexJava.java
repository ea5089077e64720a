package org.apache.jena.sparql.expr;

/** The one method of a class that Jena has dropped and TopBraid SHACL 1.4.4 still calls for {@code sh:pattern}. */
public final class RegexJava {
    private RegexJava() {}

    public static int makeMask(String flags) {
        return RegexEngine.makeMask(flags);
    }
}
