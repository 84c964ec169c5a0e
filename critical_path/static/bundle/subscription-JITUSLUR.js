//# allFunctionsCalledOnLoad
import{a,b,c,d,e,f,g}from"./chunk-OMXPJZNE.js";import"./chunk-NYD4FGUJ.js";export{b as isSubscribed,a as obstacle,f as rebindSubscription,g as renewSubscription,c as subscribe,e as suspendSubscription,d as unsubscribe};
//# sourceMappingURL=subscription-JITUSLUR.js.map
