from .. import ROOT
from . import write_site

print("Drawing every view of every widget. This takes a minute or two.", flush=True)
write_site(ROOT / "site")
print("wrote site/index.html")
