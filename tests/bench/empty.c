/* The peer for start-up time: what it costs to run any C program at all. */
int main(void)
{
    return 0;
}
