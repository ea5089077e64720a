package org.climgraph.sparql;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.apache.jena.graph.impl.GraphBase;
import org.apache.jena.util.iterator.ExtendedIterator;
import org.apache.jena.util.iterator.NiceIterator;

/**
 * A compact graph in memory that knows at once how many triples match a pattern. It never changes, so any number of
 * threads may read it while one makes its successor.
 */
public final class IndexedGraph extends GraphBase {
    /** In a pattern, matches every term. */
    static final int ANY = -1;

    /** Stands for a term that the graph does not have. */
    static final int UNKNOWN = Integer.MAX_VALUE;

    private static final long HEAP_BYTES_PER_TRIPLE = 100;

    /** Shared with its successors, which only add to it. */
    private final Map<Node, Integer> numbers;

    private final Node[] terms;
    private final Index bySubject;
    private final Index byPredicate;
    private final Index byObject;
    private final long size;

    private IndexedGraph(Map<Node, Integer> numbers, Node[] terms, Index subjects, Index predicates, Index objects) {
        this.numbers = numbers;
        this.terms = terms;
        this.bySubject = subjects;
        this.byPredicate = predicates;
        this.byObject = objects;
        this.size = predicates.size();
    }

    /** Whether a graph of this many triples would leave half of the heap free. */
    public static boolean fits(long triples) {
        return triples * HEAP_BYTES_PER_TRIPLE < Runtime.getRuntime().maxMemory() / 2;
    }

    /** The graph of these triples, which may repeat. */
    public static IndexedGraph of(Iterator<Triple> triples) {
        return new IndexedGraph(new ConcurrentHashMap<>(), new Node[0], Index.EMPTY, Index.EMPTY, Index.EMPTY)
                .with(triples, Collections.emptyIterator());
    }

    /** Its successor, of which a graph may have only one. Terms that fall out of use keep their memory. */
    public IndexedGraph with(Iterator<Triple> added, Iterator<Triple> removed) {
        List<Node> all = new ArrayList<>(Arrays.asList(terms));
        Index[] more = indexes(added, all);
        Index[] fewer = indexes(removed, all);
        return new IndexedGraph(
                numbers,
                all.toArray(Node[]::new),
                bySubject.with(more[0], fewer[0]),
                byPredicate.with(more[1], fewer[1]),
                byObject.with(more[2], fewer[2]));
    }

    private Index[] indexes(Iterator<Triple> triples, List<Node> all) {
        int[] numbered = new int[3 * 64];
        int length = 0;
        while (triples.hasNext()) {
            Triple triple = triples.next();
            if (length + 3 > numbered.length) {
                numbered = Arrays.copyOf(numbered, length + length / 2);
            }
            numbered[length++] = enter(triple.getSubject(), all);
            numbered[length++] = enter(triple.getPredicate(), all);
            numbered[length++] = enter(triple.getObject(), all);
        }
        return new Index[] {
            Index.of(numbered, length, all.size(), 0, 1, 2),
            Index.of(numbered, length, all.size(), 1, 0, 2),
            Index.of(numbered, length, all.size(), 2, 1, 0)
        };
    }

    private int enter(Node term, List<Node> all) {
        Integer number = numbers.get(term);
        if (number != null) {
            return number;
        }
        numbers.put(term, all.size());
        all.add(term);
        return all.size() - 1;
    }

    int number(Node term) {
        Integer number = numbers.get(term);
        return number == null ? UNKNOWN : number;
    }

    Node term(int number) {
        return terms[number];
    }

    @Override
    protected int graphBaseSize() {
        return Math.toIntExact(size);
    }

    @Override
    protected ExtendedIterator<Triple> graphBaseFind(Triple pattern) {
        Scan scan = new Scan();
        scan.open(wanted(pattern.getSubject()), wanted(pattern.getPredicate()), wanted(pattern.getObject()));
        return new NiceIterator<>() {
            private boolean more = scan.next();

            @Override
            public boolean hasNext() {
                return more;
            }

            @Override
            public Triple next() {
                if (!more) {
                    throw new NoSuchElementException();
                }
                Triple triple = Triple.create(terms[scan.found[0]], terms[scan.found[1]], terms[scan.found[2]]);
                more = scan.next();
                return triple;
            }
        };
    }

    private int wanted(Node term) {
        return term.isConcrete() ? number(term) : ANY;
    }

    /** Walks the triples that match a pattern, and can be opened again on another. */
    final class Scan {
        /** The subject, predicate and object of the latest match. */
        final int[] found = new int[3];

        private int subject;
        private int predicate;
        private int object;
        private long[] pairs = Index.NO_PAIRS;
        private int at;
        private int end;

        /** The subject whose pairs are being walked, when the pattern matches everything. */
        private int walked;

        /** Gives the number of matches, or more than that if only the predicate is open. */
        long open(int s, int p, int o) {
            subject = s;
            predicate = p;
            object = o;
            walked = -1;
            if (s != ANY) {
                narrow(bySubject.pairsOf(s), p, o);
            } else if (o != ANY) {
                narrow(byObject.pairsOf(o), p, ANY);
            } else {
                narrow(p == ANY ? Index.NO_PAIRS : byPredicate.pairsOf(p), ANY, ANY);
            }
            return matchesAll() ? size : end - at;
        }

        boolean next() {
            while (at == end && matchesAll() && walked + 1 < terms.length) {
                narrow(bySubject.pairsOf(++walked), ANY, ANY);
            }
            while (at < end) {
                int first = Index.first(pairs[at]);
                int second = Index.second(pairs[at++]);
                if (subject == ANY && object != ANY) {
                    return found(second, first, object);
                } else if (subject == ANY) {
                    return predicate == ANY ? found(walked, first, second) : found(first, predicate, second);
                } else if (object == ANY || object == second) {
                    return found(subject, first, second);
                }
            }
            return false;
        }

        private boolean matchesAll() {
            return subject == ANY && predicate == ANY && object == ANY;
        }

        private boolean found(int s, int p, int o) {
            found[0] = s;
            found[1] = p;
            found[2] = o;
            return true;
        }

        private void narrow(long[] sorted, int first, int second) {
            pairs = sorted;
            at = first == ANY ? 0 : firstFrom(0, Index.pair(first, second == ANY ? 0 : second));
            end = first == ANY ? pairs.length : firstFrom(at, Index.pair(first, second == ANY ? UNKNOWN : second) + 1);
        }

        private int firstFrom(int start, long least) {
            int place = Arrays.binarySearch(pairs, start, pairs.length, least);
            return place < 0 ? -place - 1 : place;
        }
    }
}
