package org.climgraph.pipeline;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.codec.digest.DigestUtils;
import org.climgraph.document.Documents;
import org.climgraph.llm.Inquiry;
import org.climgraph.llm.Models;
import org.climgraph.llm.Reply;
import org.climgraph.llm.Tokens;
import org.climgraph.llm.Usage;
import org.climgraph.model.Candidate;
import org.climgraph.model.Document;
import org.climgraph.store.Ledger;
import org.jspecify.annotations.Nullable;

/**
 * What a build with models would send, found without a call or a change to the store. Questions for the judge and on
 * links are counted for the candidates that are known so far.
 *
 * @param textTokens of the papers' full text
 * @param usage by stage, without what the store has answers to
 * @param failures one line for each file that could not be read
 */
public record Estimate(int papers, long textTokens, Map<String, Usage> usage, List<String> failures) {
    /** @param ledger null if there is no store yet */
    static Estimate of(Inputs inputs, @Nullable Ledger ledger, Setup setup, Models models, Progress progress) {
        List<String> failures = new ArrayList<>(inputs.failures());
        Map<StoredFile, Input> files = new HashMap<>();
        Workers.map(
                inputs.files(),
                input -> Attempt.of(input.shown(), () -> {
                    byte[] content = input.read();
                    Document document = Documents.read(input.name(), content);
                    return StoredFile.of(
                            DigestUtils.sha256Hex(content), input.location(), "", document, Documents.rank(document));
                }),
                fraction -> progress.update("Reading", fraction),
                (input, read) -> read.handle(file -> files.put(file, input), failures::add));
        Catalogue catalogue = ledger == null ? new Catalogue() : new Catalogue(ledger);
        catalogue.change(
                files.keySet().stream()
                        .flatMap(file -> catalogue.at(file.location()).stream())
                        .toList(),
                files.keySet());
        List<StoredPaper> papers = inputs.files().isEmpty() ? catalogue.papers() : catalogue.papersOf(files.keySet());

        Analyser analyser = setup.analyser();
        Imports imports = ledger == null ? null : new Imports(ledger);
        List<Integer> tokens = new ArrayList<>();
        Workers.map(
                papers,
                paper -> Attempt.of(paper.best().location(), () -> {
                    Input input = files.get(paper.best());
                    Document document = input == null
                            ? paper.best().document(requireNonNull(ledger))
                            : Documents.read(input.name(), input.read());
                    List<Reply> replies = ledger == null
                            ? List.of()
                            : StoredReplies.of(ledger, paper.id()).replies(ledger);
                    List<Candidate> others = imports == null ? List.of() : imports.candidates(paper, analyser);
                    analyser.analyse(document, others, Inquiry.open(replies, models, reply -> {}));
                    return Tokens.count(document.text());
                }),
                fraction -> progress.update("Counting tokens", fraction),
                (paper, counted) -> counted.handle(tokens::add, failures::add));
        failures.forEach(progress::message);
        return new Estimate(
                tokens.size(), tokens.stream().mapToLong(Integer::longValue).sum(), models.usage(), failures);
    }
}
