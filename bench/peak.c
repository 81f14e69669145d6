/* What bench/peak.py needs to set the engines beside the core's limit. For x86-64 only.
 *
 *   bench_peak BITS         the most logic operations a second on vectors of that width
 *   bench_peak FILE COUNT   how often each instruction runs in solving a batch of COUNT puzzles
 *
 * Virtual machines seldom have the CPU's counters, so the second traps after every instruction. */
#include <stdio.h>

#if defined(__x86_64__)
#include <fcntl.h>
#include <link.h>
#include <signal.h>
#include <stdlib.h>

#include "clock.h"
#include "ninefold.h"

enum { MOST_PUZZLES = 4096, CODE_BYTES = 1 << 22, TRAP_FLAG = 0x100 };

static uintptr_t code_start;
static uint32_t runs[CODE_BYTES];

/* Twelve operations, none of which waits for another. */
#define TWELVE(operation) ".irp k,2,3,4,5,6,7,8,9,10,11,12,13\n" operation "\n.endr\n"
#define RUN_120(operation)                                                                         \
    __asm__ volatile(".rept 10\n" TWELVE(operation) ".endr" ::                                     \
                         : "xmm2", "xmm3", "xmm4", "xmm5", "xmm6", "xmm7", "xmm8", "xmm9",         \
                           "xmm10", "xmm11", "xmm12", "xmm13")

static double peak_rate(unsigned long bits) {
    enum { PASSES = 200, TURNS = 50000 };
    double best = 1e9;
    for (int pass = 0; pass < PASSES; pass++) {
        double start = seconds_now();

        for (int k = 0; k < TURNS && bits == 256; k++) RUN_120("vpand %%ymm0, %%ymm1, %%ymm\\k");
        for (int k = 0; k < TURNS && bits == 512; k++) RUN_120("vpandq %%zmm0, %%zmm1, %%zmm\\k");
        double taken = seconds_now() - start;
        best = taken < best ? taken : best;
    }
    return 120.0 * TURNS / best;
}

static int note_code_start(struct dl_phdr_info *program, size_t size, void *user) {
    (void)size, (void)user;
    code_start = program->dlpi_addr;
    return 1;
}

static void note_instruction(int signal, siginfo_t *info, void *state) {
    (void)signal, (void)info;
    uintptr_t offset = (uintptr_t)((ucontext_t *)state)->uc_mcontext.gregs[REG_RIP] - code_start;
    if (offset < CODE_BYTES) runs[offset]++;
}

static __attribute__((noinline)) void toggle_traps(void) {
    __asm__ volatile("pushf\n xorq %0, (%%rsp)\n popf" ::"i"(TRAP_FLAG) : "memory", "cc");
}

static int print_runs(const char *path, size_t count) {
    static uint8_t verdicts[MOST_PUZZLES], solutions[MOST_PUZZLES][81];
    ninefold_context *context = NULL;
    ninefold_reader *reader = NULL;
    ninefold_records records = {0};
    if (count > MOST_PUZZLES || ninefold_context_new(&context) ||
        ninefold_set_threads(context, 1) ||
        ninefold_reader_from_fd(&reader, open(path, O_RDONLY),
                                &(ninefold_read_options){.batch = count}) ||
        ninefold_read(reader, &records) || records.puzzles.count != count ||
        ninefold_size(records.puzzles.box) != 9)
        return 2;
    dl_iterate_phdr(note_code_start, NULL);
    sigaction(SIGTRAP,
              &(struct sigaction){.sa_sigaction = note_instruction, .sa_flags = SA_SIGINFO}, NULL);
    toggle_traps();
    ninefold_solve_batch(context, &records.puzzles, verdicts, solutions[0]);
    toggle_traps();
    for (unsigned offset = 0; offset < CODE_BYTES; offset++)
        if (runs[offset]) printf("%x %u\n", offset, runs[offset]);
    ninefold_records_clear(&records);
    ninefold_reader_free(reader);
    ninefold_context_free(context);
    return 0;
}

int main(int argc, char **argv) {
    if (argc == 2) return printf("%.0f\n", peak_rate(strtoul(argv[1], NULL, 10))) < 0;
    if (argc == 3) return print_runs(argv[1], strtoul(argv[2], NULL, 10));
    fputs("usage: bench_peak 256|512, or bench_peak FILE COUNT\n", stderr);
    return 2;
}
#else
int main(void) { return fputs("bench_peak needs x86-64\n", stderr), 2; }
#endif
