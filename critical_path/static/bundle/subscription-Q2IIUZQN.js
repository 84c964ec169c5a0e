//# allFunctionsCalledOnLoad
import{a,b,c,d,e,f,g}from"./chunk-LT2LRI7V.js";import"./chunk-G6B3PGPA.js";export{b as isSubscribed,a as obstacle,f as rebindSubscription,g as renewSubscription,c as subscribe,e as suspendSubscription,d as unsubscribe};
//# sourceMappingURL=subscription-Q2IIUZQN.js.map
