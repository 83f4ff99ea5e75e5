// A pattern search along the sliders' own tracks, with steps that halve. Error has no useful gradient (it is flat
// between texels' worth of bias, and steep at the onset of acne), but it has one broad valley.
#include "measure/tuner.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/error.hpp"
#include "core/track.hpp"

namespace shadowlab {
namespace {

constexpr std::array<double, 5> steps = {0.32, 0.16, 0.08, 0.04, 0.02};

/// A step for each of some parameters, along its track.
using Move = std::vector<std::pair<const Parameter*, double>>;

class Search {
public:
    Search(Judge& judge, const Settings& start, const Progress& progress)
        : judge_(judge), progress_(progress), result_{start, start, judge.score(start)}, tried_{start.spec()} {
        result_.after = result_.before;
        for (const Parameter& parameter : start.technique().parameters) {
            if (parameter.tuned && judge.has_effect(parameter, start)) knobs_.push_back(&parameter);
        }
    }

    Tuning run() {
        // Far too much bias leaves no shadow at all, and so no slope to follow; the defaults are a way in.
        Settings usual = result_.start;
        for (const Parameter* knob : knobs_) usual.set(knob->key, to_text(knob->initial));
        improves(usual);

        const std::vector<Move> moves = all_moves();
        for (size_t round = 0; round < steps.size(); ++round) {
            for (size_t i = 0; i < moves.size(); ++i) {
                done_ =
                    static_cast<double>(round * moves.size() + i) / static_cast<double>(steps.size() * moves.size());
                while (improves(moved(moves[i], steps[round]))) continue;
            }
        }
        result_.trials = tried_.size();
        return result_;
    }

private:
    /// Each knob alone, and one bias traded for another: they cure the same acne, so the valley runs between them.
    std::vector<Move> all_moves() const {
        std::vector<Move> moves;
        for (const Parameter* knob : knobs_) moves.insert(moves.end(), {{{knob, -1}}, {{knob, 1}}});
        for (const Parameter* raised : knobs_) {
            for (const Parameter* lowered : knobs_) {
                if (raised != lowered && raised->unit == "texels" && lowered->unit == "texels")
                    moves.push_back({{raised, 0.5}, {lowered, -1}});
            }
        }
        return moves;
    }

    Settings moved(const Move& move, double step) const {
        Settings settings = result_.tuned;
        for (const auto& [knob, direction] : move) {
            const Track track(*knob);
            settings.set(knob->key, to_text(track.value(track.place(settings.number(knob->key)) + direction * step)));
        }
        return settings;
    }

    bool improves(const Settings& settings) {
        if (!tried_.insert(settings.spec()).second) return false;
        progress_(done_);
        const Scores scores = judge_.score(settings);
        // A smaller gain is chance, and a mask that is not a number is none.
        if (!std::isless(scores.error, result_.after.error * 0.9995)) return false;
        result_.tuned = settings;
        result_.after = scores;
        return true;
    }

    Judge& judge_;
    const Progress& progress_;
    Tuning result_;
    std::set<std::string> tried_;
    std::vector<const Parameter*> knobs_;
    double done_ = 0;
};

}  // namespace

bool is_tunable(const Technique& technique) {
    return std::ranges::any_of(technique.parameters, &Parameter::tuned);
}

Tuning tune(Judge& judge, const Settings& start, const Progress& progress) {
    if (!is_tunable(start.technique())) throw Error("{} has no bias to tune", start.technique().id);
    return Search(judge, start, progress).run();
}

}  // namespace shadowlab
