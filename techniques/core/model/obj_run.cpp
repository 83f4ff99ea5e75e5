// tinyobjloader accepts bad numbers in silence, so statements are tidied and checked on their way in. Checking a vertex
// yields its numbers, which leaves tinyobjloader the faces, normals and texture coordinates.
#include "core/model/obj_run.hpp"

#include <fmt/format.h>

#include <tiny_obj_loader.h>

#include <istream>
#include <span>

#include "core/limits.hpp"
#include "core/text.hpp"

namespace shadowlab {
namespace {

class RunParser : std::streambuf {
public:
    explicit RunParser(Statements statements) : statement_(std::move(statements)) {}

    ObjRun parse() {
        tinyobj::callback_t on;
        on.normal_cb = [](void* run, double x, double y, double z) {
            static_cast<ObjRun*>(run)->normals.emplace_back(x, y, z);
        };
        on.texcoord_cb = [](void* run, double u, double v, double) {
            static_cast<ObjRun*>(run)->uvs.emplace_back(u, v);
        };
        on.index_cb = [](void* data, tinyobj::index_t* indices, int count) {
            ObjRun& run = *static_cast<ObjRun*>(data);
            run.entries.back().corner_count = count;
            for (const tinyobj::index_t& index : std::span(indices, count))
                run.corners.push_back({index.vertex_index, index.texcoord_index, index.normal_index});
        };
        std::istream stream(this);
        stream.exceptions(std::ios::badbit);  // Or the stream would swallow what `underflow` throws.
        try {
            tinyobj::LoadObjWithCallback(stream, on, &run_);
        } catch (const Error&) {
            run_.failure = std::current_exception();
        }
        return std::move(run_);
    }

private:
    /// Hands the parser the next statement of geometry.
    int_type underflow() override {
        do {
            if (!statement_.next()) return traits_type::eof();
        } while (!take_statement());
        line_.assign(statement_.keyword()).append(1, ' ').append(statement_.arguments()).append(1, '\n');
        setg(line_.data(), line_.data(), line_.data() + line_.size());
        return traits_type::to_int_type(line_.front());
    }

    /// Returns whether the parser is to see it.
    bool take_statement() {
        const std::string_view keyword = statement_.keyword();
        if (keyword == "v") add_vertex();
        if (keyword == "f") check_face();
        if (keyword == "f" || keyword == "s" || keyword == "mtllib" || keyword == "usemtl") {
            const glm::ivec3 listed(run_.positions.size(), run_.uvs.size(), run_.normals.size());
            run_.entries.push_back({.place = statement_.place(), .listed = {listed.x, listed.y, listed.z}});
        }
        return keyword == "f" || keyword == "vn" || keyword == "vt";
    }

    void add_vertex() {
        std::array<double, 6> numbers{};
        size_t count = 0;
        for (std::string_view words = statement_.arguments(); !words.empty() && count < numbers.size(); ++count) {
            const std::string_view word = take_word(words);
            const auto number = parse_number(word);
            if (!number && word.find(',') != std::string_view::npos) {
                throw statement_.error("bad vertex: OBJ needs a decimal point, and there is a decimal comma");
            }
            if (!number) throw statement_.error("bad vertex: not a finite number");
            if (std::abs(*number) > limits::coordinate) {
                throw statement_.error(fmt::format("bad vertex: past the limit of {:g}", limits::coordinate));
            }
            numbers[count] = *number;
        }
        if (count < 3) throw statement_.error("bad vertex: fewer than three coordinates");
        if (count == 6) {
            run_.colors.resize(run_.positions.size(), glm::vec3(-1));
            run_.colors.emplace_back(numbers[3], numbers[4], numbers[5]);
        }
        run_.positions.emplace_back(numbers[0], numbers[1], numbers[2]);
    }

    void check_face() const {
        int digits = 0;
        for (const char c : statement_.arguments()) {
            const bool is_digit = c >= '0' && c <= '9';
            digits = is_digit ? digits + 1 : 0;
            if (digits > 9) throw statement_.error("bad face: there is no such vertex");
            if (!is_digit && c != '/' && c != '-' && c != ' ' && c != '\t')
                throw statement_.error("bad face: not an index");
        }
    }

    Statements statement_;
    std::string line_;
    ObjRun run_;
};

}  // namespace

ObjRun parse_run(Statements statements) {
    return RunParser(std::move(statements)).parse();
}

}  // namespace shadowlab
