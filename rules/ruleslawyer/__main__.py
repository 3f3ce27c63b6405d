import sys

from ruleslawyer._cli import main

sys.exit(main())
