package dev.galena.server.http;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.Header;
import java.net.InetAddress;
import java.util.Collection;

/// Refuses what another site's page makes a browser send.
///
/// Such a page either names the server by its address, and then the Origin header is not the
/// server's own, or has pointed a DNS name of its own at the server, and then the Host header is
/// that name.
///
/// @param hostNames the names of this server, besides `localhost` and addresses
record SiteGuard(Collection<String> hostNames) implements Handler {
  @Override
  public void handle(Context context) {
    String name = context.req().getServerName();
    if (!isOwnName(name)) {
      throw new GalenaException(
          SqlState.INSUFFICIENT_PRIVILEGE,
          "The request is for the host %s. If that is this server, start it with --allow-host %s."
              .formatted(name, name));
    }
    String origin = context.header(Header.ORIGIN);
    String host = context.header(Header.HOST);
    if (origin != null
        && !origin.equalsIgnoreCase("http://" + host)
        && !origin.equalsIgnoreCase("https://" + host)) {
      throw new GalenaException(
          SqlState.INSUFFICIENT_PRIVILEGE,
          "The request comes from a page of another site, " + origin + ".");
    }
  }

  private boolean isOwnName(String name) {
    if (name.equalsIgnoreCase("localhost") || hostNames.stream().anyMatch(name::equalsIgnoreCase)) {
      return true;
    }
    try {
      var _ = InetAddress.ofLiteral(name);
      return true;
    } catch (IllegalArgumentException notAnAddress) {
      return false;
    }
  }
}
