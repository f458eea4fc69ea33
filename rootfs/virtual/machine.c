#include "machine.h"

#include "model/core.h"
#include "virtual-board.h"

#include <fcntl.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

/* The machine's PL111 display controller, for which the guest has no driver. */
enum {
    CLCD_TIMING_0 = 0x10020000,
    CLCD_TIMING_1 = 0x10020004,
    CLCD_BASE = 0x10020010,
    CLCD_CONTROL = 0x10020018,
    CLCD_640_COLUMNS = (640 / 16 - 1) << 2,
    CLCD_480_ROWS = 480 - 1,
    CLCD_XRGB8888_ON = 0x92B,
};

static uint8_t *ram;
static const char *gic_path;
static FILE *qtest;
static pthread_mutex_t qtest_turn = PTHREAD_MUTEX_INITIALIZER;

bool machine_connect(const char *ram_file, const char *qtest_socket, const char *gic,
                     struct fab_error *error)
{
    const int file = open(ram_file, O_RDWR | O_CLOEXEC);
    ram = mmap(NULL, VIRTUAL_RAM_SIZE, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    if (file < 0 || ram == MAP_FAILED) {
        return fab_fail_errno(error, "%s", ram_file);
    }
    close(file);

    struct sockaddr_un address = {.sun_family = AF_UNIX};
    snprintf(address.sun_path, sizeof address.sun_path, "%s", qtest_socket);
    const int connection = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (connection < 0 || connect(connection, (struct sockaddr *)&address, sizeof address) != 0 ||
        (qtest = fdopen(connection, "r")) == NULL) {
        return fab_fail_errno(error, "%s", qtest_socket);
    }
    gic_path = gic;
    return true;
}

uint8_t *machine_window(void)
{
    return ram + (VIRTUAL_WINDOW_BASE - VIRTUAL_RAM_BASE);
}

volatile uint32_t *machine_registers(uint32_t page)
{
    return (uint32_t *)(ram + (VIRTUAL_REGISTERS_BASE - VIRTUAL_RAM_BASE)) +
           (size_t)page * FAB_PAGE_WORDS;
}

/* Sends whole lines at once, and takes the answer to each. */
FAB_PRINTF(1) static void request(const char *format, ...)
{
    char lines[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(lines, sizeof lines, format, arguments);
    va_end(arguments);

    pthread_mutex_lock(&qtest_turn);
    if (send(fileno(qtest), lines, strlen(lines), MSG_NOSIGNAL) < 0) {
        _exit(EXIT_SUCCESS);
    }
    for (const char *line = lines; *line != '\0'; line = strchr(line, '\n') + 1) {
        char answer[256];
        if (fgets(answer, sizeof answer, qtest) == NULL) {
            _exit(EXIT_SUCCESS);
        }
        if (strncmp(answer, "OK", 2) != 0) {
            fab_notice("QEMU answered %s to %s", answer, line);
            _exit(EXIT_FAILURE);
        }
    }
    pthread_mutex_unlock(&qtest_turn);
}

void machine_interrupt(uint32_t page)
{
    const uint32_t line = FABRIC_FIRST_SPI + page;
    request("set_irq_in %s unnamed-gpio-in %u 1\nset_irq_in %s unnamed-gpio-in %u 0\n", gic_path,
            line, gic_path, line);
}

/* All is set each time: a reboot clears it, and any write makes QEMU read the frame afresh. */
void machine_show(uint32_t address)
{
    request("writel %#x %#x\nwritel %#x %#x\nwritel %#x %#x\nwritel %#x %#x\n", CLCD_TIMING_0,
            CLCD_640_COLUMNS, CLCD_TIMING_1, CLCD_480_ROWS, CLCD_BASE, address, CLCD_CONTROL,
            CLCD_XRGB8888_ON);
}
