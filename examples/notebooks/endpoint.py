"""Turns the answers of a climgraph server into typed DataFrames."""

import json
import os
from typing import Any
from urllib.parse import urlencode
from urllib.request import urlopen

import pandas as pd
from rdflib import XSD, Literal
from SPARQLWrapper import JSON, POST, SPARQLWrapper

SERVER = os.environ.get("CLIMGRAPH_SERVER", "http://127.0.0.1:3030").rstrip("/")


def select(query: str) -> pd.DataFrame:
    """The answer to a SELECT query."""
    client = SPARQLWrapper(f"{SERVER}/sparql", returnFormat=JSON)
    client.setMethod(POST)
    client.setQuery(query)
    return frame(client.queryAndConvert())


def saved(name: str, **parameters: str | int) -> pd.DataFrame:
    """The answer to a saved query. A parameter is always a value, and never read as SPARQL."""
    with urlopen(f"{SERVER}/queries/{name}?{urlencode(parameters)}") as reply:
        return frame(json.load(reply))


def frame(results: Any) -> pd.DataFrame:
    """SPARQL JSON results, with numbers, booleans and times as such, and unbound values as missing."""
    columns = results["head"]["vars"]
    rows = [[value(row.get(name)) for name in columns] for row in results["results"]["bindings"]]
    return pd.DataFrame(rows, columns=columns).convert_dtypes()


def value(term: dict[str, str] | None) -> object:
    if term is None:
        return None
    datatype = term.get("datatype", "")
    if datatype == str(XSD.decimal):
        return float(term["value"])
    if datatype.startswith(str(XSD)):
        return Literal(term["value"], datatype=datatype).toPython()
    return term["value"]
