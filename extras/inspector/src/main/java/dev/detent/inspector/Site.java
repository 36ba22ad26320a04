package dev.detent.inspector;

import com.google.gson.Gson;
import dev.detent.TransitionTable;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The page's files, and the data that it polls. Nothing is kept for a browser, so none can make memory grow. */
final class Site {
    private static final Pattern FILE = Pattern.compile("/([a-z]+\\.(html|css|js|svg))");
    private static final Map<String, String> MEDIA_TYPES =
            Map.of("html", "text/html", "css", "text/css", "js", "text/javascript", "svg", "image/svg+xml");

    private final Watches watches;
    private final Gson gson = new Gson();
    private final Map<TransitionTable<?>, Drawing> drawings = new WeakHashMap<>();

    Site(Watches watches) {
        this.watches = watches;
    }

    Reply get(URI uri) {
        String path = String.valueOf(uri.getRawPath());
        return switch (path) {
            case "/" -> file("/index.html");
            case "/api/machines" -> json(Reports.list(watches.all(), parameter(uri, "filter")));
            case "/api/machine" -> about(parameter(uri, "name"), Reports::detail);
            case "/api/drawing" -> about(parameter(uri, "name"), watch -> drawing(watch.table));
            default -> file(path);
        };
    }

    private Reply about(String name, Function<Watch<?>, Object> report) {
        Watch<?> watch = watches.find(name);
        return watch == null ? Reply.error(404, "No machine is watched under that name.") : json(report.apply(watch));
    }

    private Drawing drawing(TransitionTable<?> table) {
        synchronized (drawings) {
            return drawings.computeIfAbsent(table, unseen -> Layout.of(Charts.of(unseen)));
        }
    }

    private Reply json(Object report) {
        return new Reply(200, "application/json", gson.toJson(report));
    }

    private static String parameter(URI uri, String name) {
        for (String pair : String.valueOf(uri.getRawQuery()).split("&", -1)) {
            if (pair.startsWith(name + "=")) {
                return URLDecoder.decode(pair.substring(name.length() + 1), StandardCharsets.UTF_8);
            }
        }
        return "";
    }

    private static Reply file(String path) {
        Matcher name = FILE.matcher(path);
        try (InputStream file = name.matches() ? Site.class.getResourceAsStream("page/" + name.group(1)) : null) {
            if (file == null) {
                return Reply.error(404, "There is no such page.");
            }
            String type = MEDIA_TYPES.getOrDefault(name.group(2), "text/plain");
            return new Reply(200, type, new String(file.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
