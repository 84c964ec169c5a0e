//# allFunctionsCalledOnLoad
import{$ as t,Kb as n,M as e,Nb as a,Ob as i,R as p,Rb as m,aa as r}from"./chunk-T3T3AAKI.js";m();r();i();p();var c=o=>e("screen-day-open",{date:n(o.also_open??""),time:a(t(o),{weekday:"long"})});export{c as a};
//# sourceMappingURL=chunk-SHSA3QCI.js.map
