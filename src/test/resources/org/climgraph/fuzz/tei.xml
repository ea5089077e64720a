<TEI><teiHeader><fileDesc><titleStmt><title>Rain</title></titleStmt><sourceDesc><biblStruct><idno type="DOI">10.5555/example.rain</idno></biblStruct></sourceDesc></fileDesc></teiHeader>
<text><body><div><head n="1">Data</head><p>We used ERA5<hi rend="superscript">1</hi> in <ref type="bibr">Peru</ref>.</p></div>
<figure type="table"><head>Table 1</head><figDesc>Data</figDesc><table><row><cell cols="2" rows="2">GPCP</cell></row></table></figure></body></text></TEI>
