"""Runs the notebooks and the Python clients against a real server on the example inputs."""

import os
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from urllib.parse import parse_qs

import nbformat
import pyoxigraph
import rdflib
from nbclient import NotebookClient
from rdflib.plugins.stores.sparqlstore import SPARQLStore
from SPARQLWrapper import CSV, JSON, SPARQLWrapper
from traitlets.config import Config

ROOT = Path(__file__).resolve().parent.parent
NOTEBOOKS = ROOT / "examples" / "notebooks"
CLIMGRAPH = os.environ.get("CLIMGRAPH", str(ROOT / "climgraph"))

# What each notebook's variables must hold at its end.
EXPECTED = {
    "1-first-steps": """
assert about["quotation"].str.contains("severe drought affected southern Madagascar").any()
assert [claims[name].dtype.kind for name in ("confidence", "cited", "start", "extracted")] == list("fbiM")
assert len(hits) > 0 and hits["quotation"].str.contains("rought").all()
assert "CESM2" in {str(term) for term in cesm2.objects()}
""",
    "2-models": """
assert "CESM2-WACCM" in relatives.index
assert daily[["model", "members"]].values.tolist() == [["Example-Complete", 2]]
assert monthly["model"].tolist() == ["Example-Monthly"]
""",
    "3-dataset-reuse": """
assert ["ERA5", 1990, 2020] in periods[["dataset", "start", "end"]].values.tolist()
assert ["KE", "Kenya", 2] in countries.values.tolist()
""",
    "4-federation": """
assert countries.iloc[0].tolist() == ["Mongolia", 0, 3_000_000, 0]
assert set(studied.index) == {"Kenya", "Madagascar"}
assert sites["quotation"].str.contains("Batsirai struck Madagascar").any()
""",
    "5-ontology-change": """
assert diff.returncode == 1 and "influencesRegion" in diff.stdout and "Kenya" in diff.stdout
assert "Kenya" in at_stake["place"].tolist()
""",
}

POPULATIONS = """
PREFIX wdt: <http://www.wikidata.org/prop/direct/>
INSERT DATA {
  [] wdt:P1566 "192950" ; wdt:P1082 50000000 .
  [] wdt:P1566 "1062947" ; wdt:P1082 30000000 .
  [] wdt:P1566 "2029969" ; wdt:P1082 3000000 .
}"""


class StandIn(BaseHTTPRequestHandler):
    """Oxigraph in Wikidata's place, with three round populations."""

    def do_POST(self) -> None:
        form = parse_qs(self.rfile.read(int(self.headers["Content-Length"])).decode())
        store = pyoxigraph.Store()
        store.update(POPULATIONS)
        rows = store.query(form["query"][0])
        assert isinstance(rows, pyoxigraph.QuerySolutions)
        self.send_response(200)
        self.send_header("Content-Type", "application/sparql-results+json")
        self.end_headers()
        self.wfile.write(rows.serialize(format=pyoxigraph.QueryResultsFormat.JSON) or b"")


@contextmanager
def serving(store: str, stand_in: str) -> Iterator[str]:
    """The address of a server that may call the stand-in and nothing else."""
    inputs = NOTEBOOKS / "inputs"
    papers = [ROOT / "examples" / "papers", *sorted(inputs.glob("*.md"))]
    subprocess.run([CLIMGRAPH, "import", "esgf", inputs / "example-holdings.csv", "--store", store], check=True)
    subprocess.run([CLIMGRAPH, "build", *papers, "--store", store], check=True)
    serve = [CLIMGRAPH, "serve", "--store", store, "--port=0", "--no-public-services", "--allow-service", stand_in]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            endpoint = server.stdout.readline().strip()
            assert endpoint, "the server did not start"
            yield endpoint.removesuffix("/sparql")
        finally:
            server.terminate()


def check_clients(server: str) -> None:
    endpoint = f"{server}/sparql"
    madagascar = rdflib.URIRef("https://sws.geonames.org/1062947/")
    pattern = f"{madagascar.n3()} {rdflib.RDFS.label.n3()} ?label"
    select = f"SELECT ?label {{ {pattern} }}"

    remote = rdflib.Graph(SPARQLStore(endpoint, context_aware=False))
    assert str(remote.value(madagascar, rdflib.RDFS.label)) == "Madagascar"
    description = rdflib.Graph().parse(endpoint)
    assert rdflib.Literal(len(remote)) in description.objects(None, rdflib.VOID.triples)

    client = SPARQLWrapper(endpoint, returnFormat=CSV)
    client.setQuery(select)
    assert client.queryAndConvert() == b"label\r\nMadagascar\r\n"
    client.setReturnFormat(JSON)
    client.setQuery(f"ASK {{ {pattern} }}")
    assert client.queryAndConvert() == {"head": {}, "boolean": True}
    client = SPARQLWrapper(endpoint)
    client.setQuery(f"CONSTRUCT WHERE {{ {pattern} }}")
    constructed = client.queryAndConvert()
    assert isinstance(constructed, rdflib.Graph) and [str(term) for term in constructed.objects()] == ["Madagascar"]

    rows = pyoxigraph.Store().query(f"SELECT ?label {{ SERVICE <{endpoint}> {{ {pattern} }} }}")
    assert isinstance(rows, pyoxigraph.QuerySolutions) and [row["label"].value for row in rows] == ["Madagascar"]
    print("rdflib, SPARQLWrapper and pyoxigraph: ok")


def run(file: Path) -> None:
    notebook = nbformat.read(file, as_version=4)
    assert not any(cell.get("outputs") for cell in notebook.cells), f"{file.name} is committed with outputs"
    notebook.cells.append(nbformat.v4.new_code_cell(EXPECTED[file.stem]))
    with tempfile.TemporaryDirectory() as sockets:
        # Kernels that start together can pick the same TCP port.
        config = Config({"KernelManager": {"transport": "ipc", "ip": f"{sockets}/kernel"}})
        NotebookClient(notebook, timeout=300, config=config).execute(cwd=NOTEBOOKS)
    print(f"{file.name}: ok")


def main() -> None:
    files = [Path(name) for name in sys.argv[1:]] or sorted(NOTEBOOKS.glob("*.ipynb"), reverse=True)
    with tempfile.TemporaryDirectory() as scratch, HTTPServer(("127.0.0.1", 0), StandIn) as stand_in:
        threading.Thread(target=stand_in.serve_forever, daemon=True).start()
        store, wikidata = f"{scratch}/kg", f"http://127.0.0.1:{stand_in.server_port}/sparql"
        with serving(store, wikidata) as server:
            os.environ.update(
                CLIMGRAPH=CLIMGRAPH,
                CLIMGRAPH_SERVER=server,
                CLIMGRAPH_STORE=store,
                WIKIDATA_ENDPOINT=wikidata,
                no_proxy="127.0.0.1",
            )
            check_clients(server)
            with ThreadPoolExecutor(2) as pool:
                list(pool.map(run, files))


if __name__ == "__main__":
    main()
