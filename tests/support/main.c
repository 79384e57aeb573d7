/* Runs the one suite that it is linked with. */
#include <stdlib.h>

#include "tests/support/support.h"

int main(void)
{
    /* The limit is there to catch a hang. Check's own 4 s is too few for a busy machine. */
    setenv("CK_DEFAULT_TIMEOUT", "180", 0);
    SRunner *runner = srunner_create(test_suite());
    srunner_run_all(runner, CK_ENV);
    bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
