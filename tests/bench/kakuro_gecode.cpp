// The Kakuro peer: Gecode, with a table of fillings cached for each length and sum.
//
// Usage: kakuro_gecode unique|first SECONDS FILE
// Prints a status and the digits in reading order for each `grid: |` block of the file, and then,
// on standard error, the seconds that went on building tables. SECONDS limits each puzzle.
#include <gecode/int.hh>
#include <gecode/search.hh>

#include <array>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

namespace
{
using namespace Gecode;

struct Cell {
    int variable = -1; // none, in a block
    int down = 0;
    int across = 0;
};

struct Grid {
    std::vector<Cell> cells;
    size_t columns = 0;
    int variables = 0;
};

class Tables
{
  public:
    double seconds_building() const
    {
        return seconds;
    }

    const TupleSet &get(int length, int sum)
    {
        TupleSet &table = tables.at(length).at(sum);
        if (table)
            return table;
        auto start = std::chrono::steady_clock::now();
        table.init(length);
        IntArgs filling(length);
        add_fillings(table, filling, 0, 0, sum);
        table.finalize();
        seconds += std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
        return table;
    }

  private:
    std::array<std::array<TupleSet, 46>, 10> tables;
    double seconds = 0;

    static void add_fillings(TupleSet &table, IntArgs &filling, int filled, unsigned used, int left)
    {
        if (filled == filling.size()) {
            if (left == 0)
                table.add(filling);
            return;
        }
        for (int digit = 1; digit <= 9 && digit <= left; digit++) {
            if (used >> digit & 1)
                continue;
            filling[filled] = digit;
            add_fillings(table, filling, filled + 1, used | 1U << digit, left - digit);
        }
    }
};

class Kakuro : public Space
{
  public:
    Kakuro(const Grid &grid, Tables &tables, bool restarts) : digits(*this, grid.variables, 1, 9)
    {
        for (size_t at = 0; at < grid.cells.size(); at++) {
            if (grid.cells[at].variable >= 0)
                continue;
            post_run(run_after(grid, at, 1), grid.cells[at].across, tables);
            post_run(run_after(grid, at, grid.columns), grid.cells[at].down, tables);
        }
        // For each job, the quickest of the branchings and cutoffs tried on the benchmark's grids.
        if (restarts)
            branch(*this, digits, INT_VAR_AFC_SIZE_MAX(), INT_VAL_RND(Rnd(1)));
        else
            branch(*this, digits, INT_VAR_SIZE_MIN(), INT_VAL_SPLIT_MIN());
    }

    Kakuro(Kakuro &other) : Space(other)
    {
        digits.update(*this, other.digits);
    }

    Space *copy() override
    {
        return new Kakuro(*this);
    }

    std::string solution() const
    {
        std::string text;
        for (const IntVar &digit : digits)
            text += static_cast<char>('0' + digit.val());
        return text;
    }

  private:
    IntVarArray digits;

    // The left column is all blocks, so a run across never goes on into the next row.
    IntVarArgs run_after(const Grid &grid, size_t at, size_t stride)
    {
        IntVarArgs run;
        for (at += stride; at < grid.cells.size() && grid.cells[at].variable >= 0; at += stride)
            run << digits[grid.cells[at].variable];
        return run;
    }

    // Eight or nine cells have one combination, so `distinct` prunes as much as their huge tables.
    void post_run(const IntVarArgs &run, int sum, Tables &tables)
    {
        if (run.size() == 0)
            return;
        if (sum && run.size() < 8) {
            extensional(*this, run, tables.get(run.size(), sum));
            return;
        }
        if (sum && run.size() == 8)
            rel(*this, run, IRT_NQ, 45 - sum);
        distinct(*this, run, IPL_DOM);
    }
};

Cell read_cell(const char *word, Grid &grid)
{
    Cell cell;
    if (*word == '.') {
        cell.variable = grid.variables++;
    } else if (*word != 'X') {
        char *rest = nullptr;
        cell.down = static_cast<int>(std::strtol(word, &rest, 10));
        if (*rest != '\\')
            throw std::runtime_error("a cell must be X, a dot or a clue");
        if (rest[1] != ' ')
            cell.across = static_cast<int>(std::strtol(rest + 1, nullptr, 10));
    }
    return cell;
}

bool read_grid(std::istream &input, Grid &grid)
{
    grid = Grid();
    std::string line;
    while (std::getline(input, line) && line != "grid: |") {
    }
    while (input.peek() == ' ' && std::getline(input, line)) {
        for (size_t at = 1; at < line.size(); at++)
            if (line[at] != ' ' && line[at - 1] == ' ')
                grid.cells.push_back(read_cell(&line[at], grid));
        if (!grid.columns)
            grid.columns = grid.cells.size();
    }
    return !grid.cells.empty();
}

std::string solve(const Grid &grid, Tables &tables, bool first_only, double seconds)
{
    auto *root = new Kakuro(grid, tables, first_only);
    Search::TimeStop stop(static_cast<unsigned long>(seconds * 1000));
    Search::Options options;
    options.stop = &stop;
    options.clone = false; // the engine takes the root over
    std::unique_ptr<Search::Base<Kakuro>> engine;
    if (first_only) {
        options.cutoff = Search::Cutoff::luby(20);
        engine = std::make_unique<RBS<Kakuro, DFS>>(root, options);
    } else {
        engine = std::make_unique<DFS<Kakuro>>(root, options);
    }
    std::unique_ptr<Kakuro> first(engine->next());
    if (!first)
        return engine->stopped() ? "unknown" : "unsolvable";
    if (first_only)
        return "solved " + first->solution();
    std::unique_ptr<Kakuro> second(engine->next());
    if (engine->stopped())
        return "unknown";
    return (second ? "multiple " : "unique ") + first->solution();
}
} // namespace

int main(int count, char **arguments)
try {
    if (count != 4)
        throw std::runtime_error("usage: kakuro_gecode unique|first SECONDS FILE");
    bool first_only = std::string(arguments[1]) == "first";
    double seconds = std::strtod(arguments[2], nullptr);
    std::ifstream input(arguments[3]);
    if (!input)
        throw std::runtime_error("cannot read the file");
    Tables tables;
    for (Grid grid; read_grid(input, grid);)
        std::puts(solve(grid, tables, first_only, seconds).c_str());
    std::fprintf(stderr, "%f\n", tables.seconds_building());
    return 0;
} catch (const std::exception &error) {
    std::fprintf(stderr, "kakuro_gecode: %s\n", error.what());
    return 2;
}
