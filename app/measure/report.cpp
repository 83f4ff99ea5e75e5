#include "measure/report.hpp"

#include <fmt/format.h>

#include "core/parallel.hpp"
#include "core/text.hpp"
#include "measure/formats.hpp"
#include "measure/svg.hpp"

namespace shadowlab {
namespace {

constexpr std::string_view style = R"(
body { background: #111318; color: #e8eaee; font: 16px/1.5 Inter, sans-serif; max-width: 1500px; margin: auto; padding: 1em 2em }
h2 { margin: 2em 0 .2em; overflow-wrap: anywhere } p, figcaption { color: #9ea5b3; margin: .3em 0 } a { color: #f5b544 }
.scroll { overflow-x: auto } svg { max-width: 840px } pre { background: #181b21; padding: 1em; overflow-x: auto }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .3em .7em; text-align: right; white-space: nowrap; border-bottom: 1px solid #2a2f39 }
th:first-child, td:first-child { text-align: left; white-space: normal; overflow-wrap: anywhere; min-width: 8em }
th button { all: unset; cursor: pointer } th button:hover, th button:focus-visible, th[aria-sort] { color: #f5b544 }
.pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(480px, 100%), 1fr)); gap: 1em }
figure { margin: 0 } img { display: block; width: 100% }
.wipe { position: relative; background-size: 100% 100%; --at: 50% } .wipe img { clip-path: inset(0 calc(100% - var(--at)) 0 0) }
.wipe::after { content: ""; position: absolute; top: 0; bottom: 0; left: var(--at); border-left: 2px solid #fff; pointer-events: none }
.wipe input { position: absolute; inset: 0; width: 100%; height: 100%; margin: 0; opacity: 0; cursor: ew-resize }
.wipe:focus-within::after { border-color: #f5b544 }
)";

constexpr std::string_view script = R"(
for (const input of document.querySelectorAll('.wipe input'))
  input.oninput = () => input.parentNode.style.setProperty('--at', input.value + '%');
const headings = [...document.querySelectorAll('th')], body = document.querySelector('tbody');
headings.forEach((heading, column) => heading.onclick = () => {
  const sign = heading.ariaSort === 'ascending' ? -1 : 1, key = row => row.cells[column].dataset.value;
  headings.forEach(other => other.removeAttribute('aria-sort'));
  heading.setAttribute('aria-sort', sign > 0 ? 'ascending' : 'descending');
  body.append(...[...body.rows].sort((a, b) => sign * (column ? key(a) - key(b) : key(a).localeCompare(key(b)))));
});
)";

std::string data_url(const Image& image) {
    return "data:image/png;base64," + base64(encode_png(image));
}

std::string table(const std::vector<Result>& results) {
    std::string html = "<div class=\"scroll\"><table><thead><tr><th><button>Technique</button></th>";
    for (const Column& column : result_columns()) {
        html += fmt::format("<th title=\"{}\"><button>{}</button></th>", escape_markup(column.help), column.label);
    }
    html += "</tr></thead><tbody>\n";
    for (size_t i = 0; i < results.size(); ++i) {
        html += fmt::format(R"(<tr><td data-value="{0}"><a href="#result{1}">{0}</a></td>)",
                            escape_markup(results[i].settings.spec()), i);
        for (const Column& column : result_columns()) {
            html += fmt::format("<td data-value=\"{}\">{}</td>", column.value(results[i]), column.text(results[i]));
        }
        html += "</tr>\n";
    }
    return html + "</tbody></table></div>\n";
}

std::string section(const Result& result, size_t index) {
    const Technique& technique = result.settings.technique();
    return fmt::format(R"(<h2 id="result{index}">{spec}</h2><p>{about}</p><p>Milliseconds by pass: {passes}</p>
<div class="pair"><figure><div class="wipe"><img alt="Shaded" src="{shaded}"><input type="range" step="0.1" aria-label="Wipe"></div>
<figcaption>Drag: the technique is on the left, and the reference on the right.</figcaption></figure>
<figure><img alt="Error" src="{error}"><figcaption><span class="false">False shadow {too_dark}</span> &nbsp;
<span class="missing">Missing shadow {too_light}</span></figcaption></figure></div>
)",
                       fmt::arg("index", index), fmt::arg("spec", escape_markup(result.settings.spec())),
                       fmt::arg("about", escape_markup(technique.summary + " " + join(result.notes, " "))),
                       fmt::arg("passes", escape_markup(result.passes_text())),
                       fmt::arg("shaded", data_url(result.shaded)), fmt::arg("error", data_url(result.error)),
                       fmt::arg("too_dark", format_percent(result.scores.false_shadow)),
                       fmt::arg("too_light", format_percent(result.scores.missing_shadow)));
}

}  // namespace

std::string make_report(const Stage& stage, const std::string& renderer, const Image& reference,
                        const std::vector<Result>& results, const std::string& scene_text) {
    std::string html = fmt::format(R"(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Shadows in {0}</title>
<style>{1}.wipe {{ background-image: url({2}) }} .false {{ color: {6} }} .missing {{ color: {7} }}</style></head><body>
<h1>Shadows in {0}</h1><p>Scored against ray tracing by shadowlab, at {3}x{4} on {5}. Click a heading to sort.</p>
)",
                                   escape_markup(stage.file.filename().string()), style, data_url(reference),
                                   reference.size.x, reference.size.y, escape_markup(renderer),
                                   css_color(false_shadow_color), css_color(missing_shadow_color));
    html += table(results) + "<h2>Error against time</h2>" +
            to_svg(results_plot(results), "Lower and further left is better");
    std::vector<std::string> sections(results.size());
    parallel_for(results.size(), [&](size_t i) { sections[i] = section(results[i], i); });  // PNG is slow to write.
    html += join(sections, "");
    return html + fmt::format(
                      "<h2>Settings</h2><details><summary>The scene file for these "
                      "pictures</summary><pre>{}</pre></details>\n<script>{}</script></body></html>\n",
                      escape_markup(scene_text), script);
}

}  // namespace shadowlab
