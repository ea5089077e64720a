package org.climgraph.extract.mention;

/**
 * A run of a sentence's tokens that may name a thing.
 *
 * @param to the index after its last token
 * @param name the words to link by
 */
record Hit(int from, int to, String name, String type) {
    Hit over(int newFrom, int newTo, String newName) {
        return new Hit(newFrom, newTo, newName, type);
    }
}
