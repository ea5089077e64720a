<document><body><p><pPr><pStyle val="Title"/></pPr><r><t>Rain</t></r></p>
<p><pPr><outlineLvl val="1"/></pPr><r><rPr><b/></rPr><t>Data</t></r></p>
<p><r><t>We used ERA5 at 1</t><sym font="Symbol" char="F0B0"/><tab/><footnoteReference id="2"/></r><del><r><t>no</t></r></del>
<r><rPr><vertAlign val="superscript"/></rPr><t>2</t></r><oMath><sSup><e><r><t>10</t></r></e><sup><r><t>6</t></r></sup></sSup></oMath></p>
<tbl><tr><tc><tcPr><gridSpan val="2"/><vMerge val="restart"/></tcPr><p><r><t>GPCP</t></r></p></tc></tr><tr><tc><tcPr><vMerge/></tcPr></tc></tr></tbl></body></document>
