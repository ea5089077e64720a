# A GitHub workflow for a repository that keeps a schema in schema/ and some papers in papers/.
# Copy it to .github/workflows/, and set the repository variable CLIMGRAPH_REPOSITORY to the owner/name of a climgraph clone.
name: Ontology
on:
  pull_request:
    paths: ["schema/**"]
permissions:
  contents: read
jobs:
  diff:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with: {path: proposed}
      - uses: actions/checkout@v4
        with: {path: current, ref: "${{ github.base_ref }}"}
      - uses: actions/checkout@v4
        with: {path: tool, repository: "${{ vars.CLIMGRAPH_REPOSITORY }}"}
      - uses: actions/setup-java@v4
        with: {distribution: temurin, java-version: 17}
      - name: Build the graph under the current schema
        run: tool/climgraph build current/papers --ontology current/schema
      - name: Check the proposed one, show its effect, and fail if something breaks
        run: tool/climgraph ontology diff proposed/schema --format markdown >> "$GITHUB_STEP_SUMMARY"
