package dev.ishitori.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.support.Needs;
import dev.ishitori.support.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.bidi.browsingcontext.BrowsingContext;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;
import org.openqa.selenium.remote.RemoteWebDriver;

/**
 * A workspace with headless Chromium and Firefox, which a class's tests share. Screenshots go to
 * {@code target/screenshots}.
 */
abstract class Browsing extends Workspace {
  static final int DESKTOP = 1200;
  static final int PHONE = 375;
  static ChromeDriver chromium;
  private static FirefoxDriver firefox;

  /** Chromium, unless the test asks for another. */
  RemoteWebDriver browser = chromium;

  /** Only Chromium can be made to show a dark scheme or a printed page, or to give its log. */
  enum Engine {
    CHROMIUM,
    FIREFOX
  }

  @BeforeAll
  static void startBrowser(@TempDir Path profile) {
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(Needs.program("chromium").toFile())
            .addArguments(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-dev-shm-usage",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost",
                "--user-data-dir=" + profile);
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    options.setCapability("goog:loggingPrefs", Map.of("browser", "ALL"));
    chromium =
        new ChromeDriver(
            new ChromeDriverService.Builder()
                .usingDriverExecutable(Needs.program("chromedriver").toFile())
                .build(),
            options);
  }

  @AfterAll
  static void stopBrowser() {
    Stream.of(chromium, firefox).filter(Objects::nonNull).forEach(RemoteWebDriver::quit);
  }

  void use(Engine engine) {
    if (engine == Engine.FIREFOX) {
      firefox = firefox == null ? startFirefox() : firefox;
      browser = firefox;
    }
  }

  /** Given both programs, Selenium downloads nothing. */
  private static FirefoxDriver startFirefox() {
    FirefoxOptions options =
        new FirefoxOptions()
            .setBinary(Needs.program("firefox-esr"))
            .addArguments("--headless")
            .addPreference("network.dns.disabled", true)
            .addPreference("network.proxy.type", 0)
            .addPreference("network.trr.mode", 5)
            .addPreference("app.update.disabledForTesting", true)
            .enableBiDi();
    Stream.of(
            "app.normandy.enabled",
            "datareporting.healthreport.uploadEnabled",
            "datareporting.policy.dataSubmissionEnabled",
            "extensions.update.enabled",
            "media.gmp-manager.updateEnabled",
            "network.captive-portal-service.enabled",
            "network.connectivity-service.enabled",
            "toolkit.telemetry.enabled")
        .forEach(name -> options.addPreference(name, false));
    return new FirefoxDriver(
        new GeckoDriverService.Builder()
            .usingDriverExecutable(Needs.program("geckodriver").toFile())
            .build(),
        options);
  }

  void open(String page, int width, String scheme) {
    int height = width < 600 ? 667 : 900;
    // Opening the same address again would be a reload, which keeps what was chosen.
    browser.get("about:blank");
    if (browser == chromium) {
      chromium.executeCdpCommand(
          "Emulation.setDeviceMetricsOverride",
          Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", width < 600));
      chromium.executeCdpCommand(
          "Emulation.setEmulatedMedia",
          Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
    } else {
      new BrowsingContext(browser, browser.getWindowHandle()).setViewport(width, height);
    }
    browser.get(dir.resolve(page).toUri().toString());
    if (browser == chromium) {
      assertThat(browser.manage().logs().get("browser").getAll())
          .as("errors and blocked requests")
          .isEmpty();
    }
    assertThat(number("performance.getEntriesByType('resource').length")).isZero();
    assertThat(number("innerWidth")).isEqualTo(width);
    assertPageFits();
  }

  private void assertPageFits() {
    assertThat(number("document.documentElement.scrollWidth"))
        .as("the page's width")
        .isEqualTo(number("document.documentElement.clientWidth"));
  }

  void screenshot(String name) throws IOException {
    Path folder = Files.createDirectories(ROOT.resolve("harness/target/screenshots"));
    if (browser == firefox) {
      Files.write(
          folder.resolve(name + "-firefox.png"), firefox.getFullPageScreenshotAs(OutputType.BYTES));
      return;
    }
    Map<String, Long> clip =
        Map.of(
            "x",
            0L,
            "y",
            0L,
            "scale",
            1L,
            "width",
            number("innerWidth"),
            "height",
            number("document.documentElement.scrollHeight"));
    Object picture =
        chromium
            .executeCdpCommand(
                "Page.captureScreenshot", Map.of("captureBeyondViewport", true, "clip", clip))
            .get("data");
    Files.write(folder.resolve(name + ".png"), Base64.getDecoder().decode(picture.toString()));
  }

  WebElement find(String selector) {
    return browser.findElement(By.cssSelector(selector));
  }

  List<String> texts(String selector) {
    return browser.findElements(By.cssSelector(selector)).stream()
        .filter(WebElement::isDisplayed)
        .map(WebElement::getText)
        .toList();
  }

  List<String> shownBots() {
    return texts("#standings tr:not([hidden]) td.name");
  }

  void search(String text) {
    // Firefox's driver holds Control down to the end of a call.
    find("#search").sendKeys(Keys.chord(Keys.CONTROL, "a"));
    find("#search").sendKeys(text.isEmpty() ? Keys.DELETE : text);
  }

  String selectedBot() {
    return find("#bot option:checked").getText();
  }

  long number(String expression) {
    return ((Number) browser.executeScript("return " + expression)).longValue();
  }

  /** Returns the texts that the canvases are drawn with. */
  List<String> drawnTexts() {
    return browser
        .executeScript(
            """
            const drawn = [];
            const pen = CanvasRenderingContext2D.prototype;
            const fillText = pen.fillText;
            pen.fillText = function (text, ...at) { drawn.push(text); fillText.call(this, text, ...at); };
            dispatchEvent(new Event("resize"));
            return drawn.join("\\n");\
            """)
        .toString()
        .lines()
        .toList();
  }

  /** A sheet of A4 less its margins is about 700 pixels wide. */
  void showAsPrinted() {
    chromium.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", 700, "height", 900, "deviceScaleFactor", 1, "mobile", false));
    chromium.executeCdpCommand("Emulation.setEmulatedMedia", Map.of("media", "print"));
  }

  void assertNothingScrolls() {
    assertPageFits();
    assertThat(
            browser.executeScript(
                """
                return [...document.querySelectorAll(".scroll, .notes, .plot, pre, section, #problems, .listing")]
                  .filter(box => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1)
                  .map(box => box.outerHTML.slice(0, 120)).join()\
                """))
        .as("boxes with more than they show")
        .isEqualTo("");
  }
}
