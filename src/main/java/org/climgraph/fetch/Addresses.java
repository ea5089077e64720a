package org.climgraph.fetch;

import java.net.InetAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;

/** Keeps an address from a reply away from the user's own machine and network. */
final class Addresses {
    /**
     * What InetAddress has no test for, in hexadecimal: 0/8, 100.64/10, 192.0.0/24, 198.18/15 and 240/4; unique local
     * IPv6 addresses, and the local translation prefix.
     */
    private static final Pattern RESERVED =
            Pattern.compile("(?=.{8}$)(00|64[4-7]|c00000|c61[23]|f).*|(?=.{32}$)(f[cd]|0064ff9b0001).*");
    /** IPv6 addresses that stand for the IPv4 address after the prefix. */
    private static final List<String> WRAPPERS = List.of("0".repeat(24), "0064ff9b" + "0".repeat(16), "2002");

    private Addresses() {}

    /** Whether a reply that goes back to the server may send the program to the target. */
    static boolean allowed(URI server, URI target) throws UnknownHostException {
        if (server.getHost().equalsIgnoreCase(target.getHost())) {
            return true;
        }
        // The JVM caches this answer, so the connection that follows goes where the check looked.
        for (InetAddress address : InetAddress.getAllByName(target.getHost())) {
            if (!isPublic(address) && !isServer(server, address)) {
                return false;
            }
        }
        return true;
    }

    private static boolean isServer(URI server, InetAddress address) throws UnknownHostException {
        return Arrays.stream(InetAddress.getAllByName(server.getHost()))
                .anyMatch(own -> own.equals(address) || (own.isLoopbackAddress() && address.isLoopbackAddress()));
    }

    private static boolean isPublic(InetAddress address) throws UnknownHostException {
        String hex = HexFormat.of().formatHex(address.getAddress());
        for (String prefix : WRAPPERS) {
            if (hex.length() > 8 && hex.startsWith(prefix)) {
                return isPublic(
                        InetAddress.getByAddress(HexFormat.of().parseHex(hex, prefix.length(), prefix.length() + 8)));
            }
        }
        return !(address.isLoopbackAddress()
                || address.isLinkLocalAddress()
                || address.isSiteLocalAddress()
                || address.isMulticastAddress()
                || RESERVED.matcher(hex).matches());
    }
}
