// A lesson's step: its words, the controls that it keeps at hand, and the way on. It is a tab of the side bar or, in
// a presentation, a band under the picture.
#include <fmt/format.h>

#include <algorithm>

#include "ui/gui.hpp"
#include "ui/lessons.hpp"
#include "ui/panels.hpp"
#include "ui/rows.hpp"
#include "ui/widgets.hpp"
#include "ui/windows.hpp"

namespace shadowlab::ui {
namespace {

std::string place_text(const Session& session) {
    const Stage& stage = session.stage;
    const std::string title = stage.lesson().title.empty() ? stage.file.stem().string() : stage.lesson().title;
    return stage.step() ? fmt::format("{}: step {} of {}", title, stage.step_number(), stage.lesson().steps.size())
                        : title;
}

std::string title_of(const Session& session) {
    return session.step() ? session.step()->title : "As it was saved";
}

std::string text_of(const Session& session) {
    return session.step() ? session.step()->text : "Press the right arrow key for the first step.";
}

/// One row moves the control in every pane that it names.
void pane_control(Session& session, const Step& step, const Control& control) {
    std::vector<size_t> panes = control.panes;
    std::erase_if(panes, [&](size_t pane) { return !step.applies(control, pane, session.document()); });
    if (panes.empty()) return;
    const Settings& settings = session.document().panes[panes.front()].settings;
    Parameter parameter = settings.technique().parameter(control.key);
    parameter.initial = step.document.panes[panes.front()].settings.value(control.key);
    if (parameter.group == "Bias" && parameter.key == "bias") parameter.label = "Constant bias";

    const std::vector<Light> shadowed = with_shadows(session.document().lights);
    Value value = settings.value(control.key);
    if (!parameter_row(parameter, value, parameter.why_idle({settings, shadowed, *session.stage.scene()}))) return;
    for (const size_t pane : panes) session.document().panes[pane].settings.try_to_set(control.key, value);
}

void controls(Session& session) {
    const Step* step = session.step();
    if (!step) return;
    for (const Control& control : step->controls) {
        ImGui::PushID(control.text.c_str());
        control.panes.empty() ? light_control(session, *step, control.key) : pane_control(session, *step, control);
        ImGui::PopID();
    }
    if (step->has(Aid::play)) time_row(session);
}

void buttons(Session& session, Lessons& lessons) {
    ImGui::BeginDisabled(session.stage.step_number() <= 1);
    if (ImGui::Button("Back")) lessons.step(-1);
    ImGui::EndDisabled();
    help("The step before.", "Left arrow");
    ImGui::SameLine();
    const bool is_last = session.stage.step_number() == session.stage.lesson().steps.size();
    ImGui::BeginDisabled(is_last && lessons.next().empty());
    if (toggle_button(is_last && !lessons.next().empty() ? "Next lesson###next" : "Next###next", true)) lessons.step(1);
    ImGui::EndDisabled();
    help(is_last ? "The lesson after this one." : "The next step.", "Right arrow");
}

void step_list(Session& session) {
    heading("Steps");
    const std::vector<Step>& steps = session.stage.lesson().steps;
    const InFace face(Face::small);
    for (size_t number = 1; number <= steps.size(); ++number) {
        if (list_item(fmt::format("{}. {}", number, steps[number - 1].title), number == session.stage.step_number()))
            session.go_to_step(number);
    }
}

float text_height(const std::string& words, Face in, float width) {
    const InFace face(in);
    return ImGui::CalcTextSize(words.c_str(), nullptr, false, width).y + ImGui::GetStyle().ItemSpacing.y;
}

/// That of the tallest step, so that the picture keeps its size through the lesson.
float band_height(const Lesson& lesson, float text_width, float place_height) {
    float height = 0;
    for (const Step& step : lesson.steps) {
        const auto rows = static_cast<float>(1 + step.controls.size() + (step.has(Aid::play) ? 1 : 0));
        height = std::max(
            {height, rows * ImGui::GetFrameHeightWithSpacing() + place_height,
             text_height(step.title, Face::hall_heading, text_width) + text_height(step.text, Face::hall, text_width)});
    }
    return height + 2 * ImGui::GetStyle().WindowPadding.y;
}

}  // namespace

void lesson_panel(Session& session, Lessons& lessons) {
    small_print(place_text(session), palette::accent);
    buttons(session, lessons);
    ImGui::SameLine();
    if (ImGui::Button("Present")) session.presenting = true;
    help("Large text, and nothing but the lesson.", "F5");
    ImGui::SameLine();
    if (ImGui::Button("Leave")) session.in_lesson = false;
    help("Keeps the picture as it is, to play with. The Lessons menu comes back here.");
    ImGui::Spacing();
    {
        const InFace face(Face::title);
        paragraph(title_of(session), palette::text);
    }
    paragraph(text_of(session), palette::text);
    ImGui::Spacing();
    controls(session);
    step_list(session);
}

float lesson_band(Session& session, Lessons& lessons, glm::vec2 display) {
    const float side_width = std::min(em(21), 0.4F * display.x);
    const float text_width = display.x - side_width - em(2.8F);
    const float place_height = text_height(place_text(session), Face::body, side_width - em());
    const float height =
        std::round(std::min(band_height(session.stage.lesson(), text_width, place_height), display.y / 2));
    begin_pinned("lesson band", {0, display.y - height}, {0, 0}, {display.x, height},
                 ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoBackground);

    ImGui::BeginChild("words", {text_width, 0});
    {
        const InFace face(Face::hall_heading);
        paragraph(title_of(session), palette::accent);
    }
    {
        const InFace face(Face::hall);
        paragraph(text_of(session), palette::text);
    }
    ImGui::EndChild();

    ImGui::SameLine(0, em(1.2F));
    ImGui::BeginChild("controls", {0, 0}, false, ImGuiWindowFlags_NoScrollbar);
    paragraph(place_text(session));
    controls(session);
    ImGui::SetCursorPosY(ImGui::GetWindowHeight() - ImGui::GetFrameHeight());
    buttons(session, lessons);
    ImGui::SameLine();
    if (ImGui::Button("End (Esc)")) session.presenting = false;
    ImGui::EndChild();
    ImGui::End();
    return height;
}

}  // namespace shadowlab::ui
