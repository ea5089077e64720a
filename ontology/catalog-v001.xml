<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<catalog prefer="public" xmlns="urn:oasis:names:tc:entity:xmlns:xml:catalog">
    <uri name="https://w3id.org/climgraph/ontology" uri="climgraph.ttl"/>
    <uri name="https://w3id.org/climgraph/ontology/archive" uri="archive.ttl"/>
    <uri name="https://w3id.org/climgraph/ontology/climate" uri="climate.ttl"/>
    <uri name="https://w3id.org/climgraph/ontology/cues" uri="cues.ttl"/>
    <uri name="https://w3id.org/climgraph/ontology/datasets" uri="datasets.ttl"/>
    <uri name="https://w3id.org/climgraph/ontology/evidence" uri="evidence.ttl"/>
    <uri name="https://w3id.org/climgraph/ontology/external" uri="external.ttl"/>
    <uri name="https://w3id.org/climgraph/ontology/scholarly" uri="scholarly.ttl"/>
</catalog>
