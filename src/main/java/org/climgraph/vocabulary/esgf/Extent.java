package org.climgraph.vocabulary.esgf;

/**
 * The area of a regional domain: a rectangle on a globe whose north pole has been moved. A point is tested in those
 * coordinates, where neither 180 degrees nor the true poles are special. All values are degrees.
 */
record Extent(double poleLongitude, double poleLatitude, double west, double south, double width, double height) {
    private static final double CIRCLE = 360;

    boolean contains(double latitude, double longitude) {
        double phi = Math.toRadians(latitude);
        double pole = Math.toRadians(poleLatitude);
        double apart = Math.toRadians(longitude - poleLongitude);
        double towardsPole = StrictMath.cos(phi) * StrictMath.cos(apart);
        double x = StrictMath.cos(pole) * StrictMath.sin(phi) - StrictMath.sin(pole) * towardsPole;
        double y = -StrictMath.cos(phi) * StrictMath.sin(apart);
        double z = StrictMath.sin(pole) * StrictMath.sin(phi) + StrictMath.cos(pole) * towardsPole;
        double north = Math.toDegrees(StrictMath.atan2(z, StrictMath.hypot(x, y))) - south;
        double east = Math.toDegrees(StrictMath.atan2(y, x)) - west;
        return north >= 0 && north <= height && east - CIRCLE * Math.floor(east / CIRCLE) <= width;
    }
}
