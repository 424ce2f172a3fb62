import sys

if __name__ == "__main__":
    if getattr(sys, "frozen", False):
        from multiprocessing import freeze_support

        freeze_support()  # a bundle starts its forecast workers by running itself

    from warboard.cli import main

    main()
