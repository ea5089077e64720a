<article><front><article-meta><article-id pub-id-type="doi">10.5555/example.rain</article-id>
<title-group><article-title>Rain</article-title></title-group><abstract><p>ENSO affects India.</p></abstract></article-meta></front>
<body><sec><label>1</label><title>Data</title><p>We used ERA5<sup><xref ref-type="bibr">1</xref></sup> at <tex-math>$1^{\circ}$</tex-math>
from <ext-link href="https://example.org/a"/>.<fig><label>Figure 1</label><caption><p>Peru.</p></caption></fig></p>
<table-wrap><label>Table 1</label><table><tr><td morerows="1">GPCP</td><td colspan="2">NASA</td></tr><tr><td>NOAA</td></tr></table></table-wrap></sec></body>
<back><ack><p>Thanks.</p></ack><ref-list><ref><mixed-citation>Lee 2019</mixed-citation></ref></ref-list></back></article>
