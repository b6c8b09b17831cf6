package io.sluice.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import java.util.stream.Stream;
import org.awaitility.core.ThrowingRunnable;
import org.openqa.selenium.By;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** The one headless Chromium that a test run shares, used as a person would: by what is written on things. */
final class Browser {
    private static Browser shared;

    /** Selenium warns that it has no bindings for Chromium's own protocol, which these tests do not use. */
    private static final java.util.logging.Logger SELENIUM = java.util.logging.Logger.getLogger("org.openqa.selenium");

    final ChromeDriver driver;
    final Path downloads;

    private Browser(File browser, File driverProgram) throws IOException {
        SELENIUM.setLevel(Level.SEVERE);
        downloads = Files.createTempDirectory(Path.of("target"), "downloads").toAbsolutePath();
        var options = new ChromeOptions()
                .setBinary(browser)
                .addArguments(
                        "--headless",
                        "--window-size=1440,1000",
                        "--accept-lang=en",
                        "--disable-gpu",
                        "--disable-dev-shm-usage",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
                .setExperimentalOption("prefs", Map.of("download.default_directory", downloads.toString()));
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        // Given both programs, Selenium downloads neither.
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(driverProgram)
                        .build(),
                options);
        Runtime.getRuntime().addShutdownHook(new Thread(driver::quit));
    }

    static synchronized Browser shared() {
        if (shared == null) {
            Optional<File> browser = onPath("chromium", "chromium-browser", "google-chrome");
            Optional<File> driver = onPath("chromedriver");
            boolean installed = browser.isPresent() && driver.isPresent();
            String advice = "The console's tests need chromium and chromedriver on the PATH.";
            assertThat(installed || !Boolean.getBoolean("sluice.all-tests"))
                    .as(advice)
                    .isTrue();
            if (!installed) {
                System.err.println("Skipped. " + advice);
            }
            assumeTrue(installed, advice);
            try {
                shared = new Browser(browser.get(), driver.get());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return shared;
    }

    /** An open console would go on calling its server during other tests. */
    static synchronized void leave() {
        if (shared != null) {
            shared.driver.get("about:blank");
        }
    }

    /** Loads the page afresh, and marks it so that a reload would be noticed. */
    void open(String url) {
        driver.get("about:blank");
        driver.get(url);
        run("window.neverReloaded = true");
    }

    void go(String page) {
        run("location.hash = arguments[0]", "#/" + page);
    }

    /** From now on, requests whose URL the regular expression is found in get no answer. */
    void fail(String urls) {
        run("""
                window.failing = new RegExp(arguments[0]);
                const fetch = window.realFetch ??= window.fetch;
                window.fetch = (url, options) => window.failing.test(url) ? Promise.reject(new TypeError()) : fetch(url, options)""", urls);
    }

    /** From now on, the JSON at this path has these fields instead of its own. It is for what takes days to bring about. */
    void alter(String path, Map<String, Object> fields) {
        run("""
                const [path, fields] = arguments;
                const fetch = window.fetch;
                window.fetch = (url, options) => fetch(url, options).then(async answer =>
                  url === path ? Response.json({ ...await answer.json(), ...fields }) : answer)""", path, fields);
    }

    /** Switches person in the sandbox's panel. */
    void be(String person) {
        press(".top-bar", "Sandbox");
        press(".sandbox", person);
        shows(".person", person);
        press(".top-bar", "Sandbox");
    }

    Object run(String script, Object... arguments) {
        return driver.executeScript(script, arguments);
    }

    /** The text of everything that the selector finds, each on one line. */
    List<String> texts(String selector) {
        Object texts = run(
                "return [...document.querySelectorAll(arguments[0])].map(one => one.innerText ?? one.textContent)",
                selector);
        return ((List<?>) texts)
                .stream()
                        .map(text -> text.toString().replaceAll("\\s+", " ").strip())
                        .toList();
    }

    /** The text of those that the selector finds, and whose content is wider than they are. */
    List<?> tooNarrow(String selector) {
        return (List<?>) run(
                "return [...document.querySelectorAll(arguments[0])].filter(one => one.scrollWidth > one.clientWidth).map(one => one.innerText)",
                selector);
    }

    /** Waits until one of the things that the selector finds has all of these words. */
    void shows(String selector, String... words) {
        eventually(() ->
                assertThat(texts(selector)).anySatisfy(text -> assertThat(text).contains(words)));
    }

    void press(String within, String label) {
        eventually(() -> {
            List<WebElement> buttons = driver.findElements(By.cssSelector(within + " button:enabled")).stream()
                    .filter(button -> button.getText().equals(label))
                    .toList();
            assertThat(buttons).as("the button %s in %s", label, texts(within)).isNotEmpty();
            buttons.get(0).click();
        });
    }

    void click(String selector) {
        eventually(() -> driver.findElement(By.cssSelector(selector)).click());
    }

    void type(String selector, CharSequence... text) {
        eventually(() -> driver.findElement(By.cssSelector(selector)).sendKeys(text));
    }

    /** To whatever has the focus. */
    void keys(CharSequence... keys) {
        new Actions(driver).sendKeys(keys).perform();
    }

    /** Types a remark into the open dialog, and confirms it. */
    void confirm(String remark) {
        type("dialog [name=remark]", remark);
        click("dialog [type=submit]:enabled");
        eventually(() -> assertThat(texts("dialog")).isEmpty());
    }

    /** What scripts have thrown and the policy has blocked since it was last asked. A refused request is neither. */
    List<String> errors() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .filter(entry -> entry.getLevel().equals(Level.SEVERE))
                .map(LogEntry::getMessage)
                .filter(message -> !message.contains("Failed to load resource"))
                .toList();
    }

    static void eventually(ThrowingRunnable check) {
        await().atMost(Duration.ofSeconds(40))
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(80))
                .ignoreExceptionsInstanceOf(WebDriverException.class)
                .untilAsserted(check);
    }

    private static Optional<File> onPath(String... names) {
        return Stream.of(names)
                .flatMap(name -> Stream.of(System.getenv("PATH").split(File.pathSeparator))
                        .map(folder -> new File(folder, name)))
                .filter(File::canExecute)
                .findFirst();
    }
}
