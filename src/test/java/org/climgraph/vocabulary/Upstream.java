package org.climgraph.vocabulary;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** Small examples in the formats of the upstream sources, with invented ids. */
public final class Upstream {
    public static final String MODIS = Gcmd.CONCEPTS + uuid(3);
    public static final String NCAR = "https://ror.org/0example1";
    public static final String PLATEAU = "https://sws.geonames.org/900001/";

    public static final String INSTRUMENTS = """
            "Keyword Version: 1.2","Revision: today"
            Category,Class,Type,Subtype,Short_Name,Long_Name,UUID
            Remote,,,,,,%s
            Remote,Passive,,,,,%s
            Remote,Passive,,,MODIS,Moderate-Resolution Imaging Spectroradiometer,%s
            Remote,Passive,,,MLS,Mobile Laser Scanner,%s
            Remote,Passive,,,XQZR-2,Example Radiometer 2,a cell too many,%s
            """.formatted(uuid(1), uuid(2), uuid(3), uuid(4), uuid(5));

    public static final String PLATFORMS = """
            Basis,Category,Sub_Category,Short_Name,Long_Name,UUID
            Other,Models,,CESM,NCAR Community Earth System Model,%s
            Other,Models,,MERRA-2,The second Modern-Era Retrospective analysis,%s
            Space,Satellites,,TRMM,Tropical Rainfall Measuring Mission,%s
            """.formatted(uuid(11), uuid(12), uuid(13));

    public static final String PROJECTS = """
            Bucket,Short_Name,Long_Name,UUID
            S - U,TRMM,Tropical Rainfall Measuring Mission,%s
            """.formatted(uuid(21));

    public static final String PROVIDERS = """
            Bucket_Level0,Short_Name,Long_Name,Data_Center_URL,UUID
            CONSORTIA,UCAR/NCAR,"National Center for Atmospheric Research, University Corporation",,%s
            AGENCIES,OR/DEQ,"Department of Environmental Quality, Oregon",,%s
            """.formatted(uuid(31), uuid(32));

    public static final String ROR = "[" + organisation(1, "National Center for Atmospheric Research", "NCAR") + ",\n"
            + organisation(2, "Department of Environmental Quality", "DEQ") + ",\n"
            + organisation(3, "Quillby Institute of Hydrology", "QIH") + "]";

    public static final String GEONAMES = feature(900001, "Qingzang Gaoyuan", "Tibetan Plateau", "T\tPLAT", "CN", 0)
            + feature(900002, "Rocky Mountains", "", "T\tMTS", "AU", 0)
            + feature(900003, "Quillbyville", "Quillbytown", "P\tPPL", "MG", 20_000)
            + feature(900004, "Paris", "", "P\tPPL", "MG", 20_000)
            + feature(900005, "March", "", "P\tPPL", "MG", 20_000);

    private Upstream() {}

    public static String uuid(int number) {
        return "00000000-0000-4000-8000-%012d".formatted(number);
    }

    public static String organisation(int number, String name, String acronym) {
        return """
                {"id": "https://ror.org/0example%d", "status": "active", "admin": {"last_modified": {"date": "2026-01-01"}},
                 "names": [{"value": "%s", "types": ["acronym"]}, {"value": "%s", "lang": "en", "types": ["ror_display"]}]}""".formatted(number, acronym, name);
    }

    public static String feature(int id, String name, String others, String kind, String country, int population) {
        return "%d\t%s\t\t%s\t33.5\t88.25\t%s\t%s\t\t01\t\t\t\t%d\t\t\t\t2026-01-01\n"
                .formatted(id, name, others, kind, country, population);
    }

    /** The sources of one file with this content. */
    static List<Source> read(Importer importer, Path file, String content, Consumer<String> badRows) {
        try {
            return importer.read(List.of(Files.writeString(file, content)), badRows);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
